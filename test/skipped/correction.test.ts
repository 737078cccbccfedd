import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toJson } from '../../engine/define/saved.ts';
import { withTypesOf } from '../../engine/operate/correction.ts';

describe('a correction', () => {
  const original = { id: 1n, at: new Date(0), lines: [{ cents: 5n }], tags: new Set([1n]), by: new Map([['a', 1n]]) };

  it('gives a record back as it was if nothing is edited', () => {
    const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSet: true, maxDepth: 3 });
    fc.assert(
      fc.property(fc.record({ value: anything }), (record) => {
        expect(withTypesOf(record, toJson(record))).toEqual(record);
      }),
      { seed: 1 },
    );
  });

  it("gives edited values the original's types", () => {
    const edited = { id: '9007199254740993', at: '2026-03-01', lines: [{ cents: 6 }, { cents: '7' }], tags: ['2'] };
    expect(withTypesOf(original, { ...edited, by: [['b', 3]], added: '1' })).toEqual({
      id: 9007199254740993n,
      at: new Date('2026-03-01'),
      lines: [{ cents: 6n }, { cents: 7n }],
      tags: new Set([2n]),
      by: new Map([['b', 3n]]),
      added: '1',
    });
    expect(withTypesOf(original, { id: null })).toEqual({ id: null });
  });

  it.each([
    [{ id: '' }, 'record.id must be a whole number'],
    [{ id: 2 ** 60 }, 'in quotes if it is long'],
    [{ lines: [{ cents: '1.5' }] }, 'record.lines[0].cents must be'],
    [{ at: '01/03/2026' }, 'record.at must be a date'],
    [{ at: '2026-02-30' }, 'record.at must be a date'],
    [{ by: [1] }, 'record.by must be a list of [key, value] pairs'],
  ])('refuses %j', (edited, message) => {
    expect(() => withTypesOf(original, edited)).toThrow(message);
  });
});
