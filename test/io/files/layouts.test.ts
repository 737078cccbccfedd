import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cell, csvReader, csvWriter, DataError, fixedWidthReader, fixedWidthWriter, globReader, z } from 'batchyard';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read, write } from './support.ts';

describe('several layouts, with a header and a trailer record', () => {
  const BANK = 'H20260131\nD0012Ann  \nC0007\nD0030Bo   \nT03\n';
  const bank = (path: string) =>
    fixedWidthReader(path, {
      headerRecord: { pattern: 'H*', columns: { kind: 1, day: 8 }, schema: z.object({ day: cell.date() }) },
      layouts: [
        {
          pattern: 'D*',
          columns: { kind: 1, cents: 4, name: 5 },
          schema: z.object({ cents: cell.int(), name: z.string() }),
        },
        { pattern: /^C/, columns: { kind: 1, refund: 4 }, schema: z.object({ refund: cell.int() }) },
      ],
      trailerRecord: { pattern: 'T??', columns: { kind: 1, count: 2 }, schema: z.object({ count: cell.int() }) },
    });
  const ENVELOPE = { header: { day: '2026-01-31' }, trailer: { count: 3 } };

  test('the envelope is there after a restart from any record, the last one too', async () => {
    const path = file(BANK);
    const { items, positions } = await read(bank(path), { limit: 1 });
    expect(items).toEqual([{ cents: 12, name: 'Ann' }, { refund: 7 }, { cents: 30, name: 'Bo' }]);
    expectTypeOf(items).toEqualTypeOf<({ cents: number; name: string } | { refund: number })[]>();
    for (const from of [undefined, ...positions]) {
      const reader = bank(path);
      await read(reader, { from });
      expect(reader.envelope?.()).toEqual(ENVELOPE);
      expectTypeOf(reader.envelope?.().trailer.count).toEqualTypeOf<number | undefined>();
    }
  });

  test('a trailer can be mended after all records are committed', async () => {
    const from = (await read(bank(file(BANK.replace('T03', 'T09'))))).positions.at(-1);
    const reader = bank(file(BANK));
    await read(reader, { from });
    expect(reader.envelope?.()).toEqual(ENVELOPE);
  });

  test('each of many files has its envelope after a restart', async () => {
    const paths = [file(BANK), file(BANK)];
    const reader = globReader(paths, bank);
    await read(reader, { from: (await read(globReader(paths, bank))).positions.at(-1) });
    expect(reader.envelope?.()).toEqual(paths.map((path) => ({ ...ENVELOPE, path })));
  });

  test.each([
    [BANK.replace('T03\n', ''), /ends without its trailer/],
    [`${BANK}C0001\n`, /line 6: a record follows the trailer on line 5/],
    [BANK.replace('T03', 'Txx'), /line 5: in the trailer, column count holds "xx"/],
    [BANK.slice(10), /line 1: expected the header record/],
  ])('a broken envelope fails the step %#', (content, cause) =>
    expect(read(bank(file(content)))).rejects.toThrow(cause),
  );

  test('a bad line is replayed under its own layout', async () => {
    const { rejects, messages } = await read(bank(file(BANK.replace('C0007', 'C00x7\nX1'))));
    expect(messages[1]).toMatch(/line 4: the line matches none of the layouts/);
    expect(bank('x').revive?.({ ...(rejects[0]?.origin.record as object), refund: '7' })).toEqual({ refund: 7 });
    expect(() => bank('x').revive?.(rejects[1]?.origin.record)).toThrow(DataError);
  });

  test('CSV has them too', async () => {
    const path = join(scratchFolder(), 'out.csv');
    await write(csvWriter(path, { delimiter: ';', headerLines: 'H;shop', footerLines: ({ count }) => `T;${count}` }), [
      ['A', 1, 'x;y'],
      ['B', 2],
    ]);
    const reader = csvReader(path, {
      headerRecord: { columns: ['kind', 'sender'] },
      layouts: [
        { pattern: 'A*', columns: ['kind', 'id', 'note'] },
        { pattern: 'B*', columns: ['kind', 'id'] },
      ],
      trailerRecord: { pattern: 'T*', columns: ['kind', 'count'] },
    });
    expect(await items(reader)).toEqual([
      { kind: 'A', id: '1', note: 'x;y' },
      { kind: 'B', id: '2' },
    ]);
    expect(reader.envelope?.()).toEqual({ header: { kind: 'H', sender: 'shop' }, trailer: { kind: 'T', count: '2' } });
  });

  test('a row of totals is a trailer with the columns of the table', async () => {
    const reader = csvReader(file('name,n\na,1\nb,2\nTotal,3\n'), { trailerRecord: { pattern: 'Total,*' } });
    expect(await items(reader)).toHaveLength(2);
    expect(reader.envelope?.().trailer).toEqual({ name: 'Total', n: '3' });
  });
});

describe('fixed width', () => {
  const columns = { id: 3, name: 4 };

  test('counts characters, and rejects lines that are too short or too long', async () => {
    const path = file('001😀é  \n002ab\n003abcdX\n004abcd  \n');
    const { items: rows, rejects, messages } = await read(fixedWidthReader(path, { columns }));
    expect(rows).toEqual([
      { id: '001', name: '😀é' },
      { id: '004', name: 'abcd' },
    ]);
    expect(messages).toEqual([
      expect.stringMatching(/line 2.*padShortLines/),
      expect.stringMatching(/line 3.*take only 7/),
    ]);
    for (const { origin } of rejects)
      expect(() => fixedWidthReader(path, { columns }).revive?.(origin.record)).toThrow(DataError);
    expect((await read(fixedWidthReader(path, { columns, padShortLines: true }))).items[1]).toEqual({
      id: '002',
      name: 'ab',
    });
  });

  test('takes NULs as padding, and an accent apart from its letter as one character', async () => {
    expect(await items(fixedWidthReader(file('1\0\0ab\0\0\ne\u030102abc \n'), { columns }))).toEqual([
      { id: '1', name: 'ab' },
      { id: 'é02', name: 'abc' },
    ]);
  });

  test('picks columns by their start, and the last may be open', async () => {
    const reader = fixedWidthReader(file('xx12the rest\n'), { columns: { n: { start: 3, width: 2 }, rest: {} } });
    expect(await items(reader)).toEqual([{ n: '12', rest: 'the rest' }]);
  });

  test('pads, and never cuts a value', async () => {
    const path = join(scratchFolder(), 'out.txt');
    const writer = () =>
      fixedWidthWriter(path, { columns: { n: 3, cents: { width: 5, pad: '0' }, name: { start: 10, width: 3 } } });
    await write(writer(), [
      { n: 1, cents: -42, name: 'é' },
      { n: 2, cents: null, name: 'abc' },
    ]);
    expect(readFileSync(path, 'utf8')).toBe('  1-0042 é  \n  2      abc\n');
    await expect(write(writer(), [{ n: 1 }, { n: 1234 }])).rejects.toMatchObject({
      itemIndex: 1,
      message: expect.stringMatching(/wider than 3/),
    });
    await expect(write(writer(), [{ name: 'a\nb' }])).rejects.toThrow(/line break/);
  });
});
