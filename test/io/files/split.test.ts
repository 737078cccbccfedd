import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { csvReader, fixedWidthReader, globReader, jsonLinesReader, jsonReader, type Reader } from 'batchyard';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, read, session } from './support.ts';

type Make = () => Reader<unknown>;
type Result = Awaited<ReturnType<typeof read>>;

async function plan(make: Make, count: number, given = session()) {
  const parts = await make().split?.(count, given);
  return JSON.parse(JSON.stringify(parts)) as { name?: string; position: unknown }[];
}

const joined = (results: Result[]) => ({
  items: results.flatMap((each) => each.items),
  rejects: results.flatMap((each) => each.rejects.map(({ origin }) => origin)),
});

async function readParts(make: Make, parts: { position: unknown }[], options = {}) {
  return Promise.all(parts.map(({ position }) => read(make(), { from: position, limit: 1000, ...options })));
}

async function expectSameInParts(make: Make, count: number) {
  const results = await readParts(make, await plan(make, count));
  // A diff of this many records would take minutes.
  expect(isDeepStrictEqual(joined(results), joined([await read(make())]))).toBe(true);
  return results;
}

const numbered = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('');

describe('one file', () => {
  test('any jumble of quotes and line breaks gives the same records and lines in parts', async () => {
    const path = file('');
    const piece = fc.constantFrom('"', '""', ',', ',"', '",', '\n', '\n', '\r\n', '\r', 'é', ' ', '#', 'x,y\n');
    const pieces = fc.array(piece, { maxLength: 400, size: 'max' });
    // A long last line makes the stretches that the plan skims longer than a row.
    const filler = `z,${'z'.repeat(9000)}\n`;
    const property = fc.asyncProperty(
      pieces,
      fc.integer({ min: 2, max: 5 }),
      fc.boolean(),
      async (all, count, trim) => {
        writeFileSync(path, `a,b\n${all.join('').repeat(9)}\n${filler}`);
        const make = () => csvReader(path, { delimiter: ',', skipLines: 0, header: 1, comment: '#', trim });
        const isReadable = await read(make()).then(Boolean, () => false);
        fc.pre(isReadable);
        await expectSameInParts(make, count);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 100 });
  });

  const csv = `\uFEFFn,text\r\n${numbered(30_000, (n) => (n % 997 ? `${n},"ä\r\n${n},""${n}"""\r\n` : `${n}\r\n`))}`;
  test.each<[string, string | Buffer, (path: string) => Reader<unknown>]>([
    ['CSV', csv, (path) => csvReader(path)],
    ['gzipped CSV', gzipSync(csv), (path) => csvReader(path)],
    ['UTF-16', Buffer.from(csv, 'utf16le'), (path) => csvReader(path)],
    [
      'JSON Lines',
      numbered(30_000, (n) => `{"n":${n % 997 ? n : ''},"text":"abcdefg"}\n`),
      (path) => jsonLinesReader(path),
    ],
    [
      'fixed width',
      numbered(30_000, (n) => `${String(n).padEnd(n % 997 ? 30 : 9)}\r`),
      (path) => fixedWidthReader(path, { columns: { n: 30 } }),
    ],
  ])('%s is divided evenly, and a part resumes', async (_name, content, reader) => {
    const path = file(content);
    const results = await expectSameInParts(() => reader(path), 3);
    expect(results.map(({ items }) => Math.round(items.length / 10_000))).toEqual([1, 1, 1]);
    const middle = results[1] as Result;
    const rest = await read(reader(path), { from: middle.positions[4] });
    expect(rest.items.length).toBeGreaterThan(3000);
    expect(rest.items).toEqual(middle.items.slice(-rest.items.length));
    expect(rest.items.length + rest.rejects.length).toBe(
      middle.items.length + middle.rejects.length - (middle.positions[4] as { records: number }).records,
    );
  });

  test('rows without names keep the width of the first in every part', async () => {
    const path = file(`1,2\n${'1,2,3\n'.repeat(20)}`);
    await expectSameInParts(() => csvReader(path, { header: false }), 2);
  });

  test('only the last part needs the trailer, and no record may follow one', async () => {
    const rows = numbered(50, (n) => `${n},x\n`);
    const make = (path: string) => () => csvReader(path, { trailerRecord: { pattern: 'T,*' } });
    expect(await expectSameInParts(make(file(`a,b\n${rows}T,50\n`)), 4)).toHaveLength(4);
    const inParts = async (text: string) => {
      const reader = make(file(text));
      return readParts(reader, await plan(reader, 2));
    };
    await expect(inParts(`a,b\n${rows}`)).rejects.toThrow(/without its trailer/);
    await expect(inParts(`a,b\n${rows}T,50\n${rows}T,50\n`)).rejects.toThrow(/follows the trailer/);
  });

  test('it may be copied but not changed; an accepted change must keep each line in its place', async () => {
    const path = file(`n,text\n${numbered(20, (n) => `${n},x\n`)}`);
    const original = readFileSync(path, 'utf8');
    const parts = await plan(() => csvReader(path), 2);
    const from = async (text: string, acceptChangedInput = false) => {
      const copy = file(text);
      return joined(await readParts(() => csvReader(copy), parts, { acceptChangedInput })).items;
    };
    const all = await from(original);
    expect(all).toHaveLength(20);
    await expect(from(original.replace('19,x', '19,y'))).rejects.toThrow(/changed since it was divided/);
    await expect(from(original.replace('3,x\n', ''), true)).rejects.toThrow(/20 lines in place of 21/);
    for (let n = 0; n < 20; n++) {
      expect(await from(original.replace(`\n${n},x`, '\n'), true)).toEqual(all.toSpliced(n, 1));
    }
  });

  test('a JSON array is one part, with a warning', async () => {
    const path = file('[1,\n2,\n3]');
    const given = session();
    const warn = vi.spyOn(given.log, 'warn');
    const parts = await plan(() => jsonReader(path), 2, given);
    expect((await readParts(() => jsonReader(path), parts)).map(({ items }) => items)).toEqual([[1, 2, 3]]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('read as one partition'));
  });
});

test('many files are shared out whole, by size, and one that comes later is in no part', async () => {
  const folder = scratchFolder();
  for (const [name, rows] of Object.entries({ b: 90, c: 30, d: 30, e: 30 })) {
    file(`n\n${numbered(rows, (n) => `${name}${n}\n`)}`, `${name}.csv`, folder);
  }
  const make = () => globReader(join(folder, '*.csv'), (path) => csvReader(path));
  expect(await expectSameInParts(make, 9)).toHaveLength(4);
  const parts = await plan(make, 2);
  expect(parts.map(({ name }) => name)).toEqual(['b.csv', 'c.csv and 2 more']);
  file('n\n1\n', 'a.csv', folder);
  expect((await readParts(make, parts)).map(({ items }) => items.length)).toEqual([90, 90]);
});
