import { join } from 'node:path';
import * as by from 'batchyard';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { items, read, write } from './support.ts';

const settings = { seed: 20_260_131, numRuns: 60 };
const awkward = fc.constantFrom(...',;|\t"\'\r\n #=@<>&]\\é王😀\uFFFD\u00A0', '_x0041_', '\r\n', '1', 'a');
const text = fc.string({
  unit: fc.oneof(awkward, awkward, fc.string({ unit: 'grapheme', maxLength: 1 })),
  maxLength: 8,
});
const table = (each: fc.Arbitrary<string>) =>
  fc.array(fc.record({ a: each, b: each, c: each }, { noNullPrototype: true }), { maxLength: 12 });

async function roundTrip<Item>(
  name: string,
  rows: fc.Arbitrary<Item[]>,
  writer: (path: string) => by.Writer<Item, unknown>,
  reader: (path: string) => by.Reader<unknown, unknown>,
) {
  const path = join(scratchFolder(), name);
  const property = fc.asyncProperty(rows, fc.nat(), async (written, cut) => {
    await write(writer(path), written);
    expect(await items(reader(path))).toEqual(written);
    const done = cut % (written.length + 1);
    const from = (await read(reader(path), { limit: 1 })).positions[done - 1];
    expect((await read(reader(path), { from })).items).toEqual(written.slice(done));
  });
  await fc.assert(property, settings);
}

test.each([
  ['out.csv', {}],
  ['out.tsv.gz', {}],
  ['out.csv', { delimiter: ';', quoteAll: true, newline: '\r\n', bom: true }],
  ['out.csv', { encoding: 'utf-16le' }],
] as const)('%s %o', (name, options) =>
  roundTrip(
    name,
    table(text),
    (path) => by.csvWriter(path, { ...options, markFormulas: false }),
    (path) => by.csvReader(path),
  ),
);

test('CSV with a long delimiter', () =>
  roundTrip(
    'out.csv',
    table(text),
    (path) => by.csvWriter(path, { delimiter: '|é', markFormulas: false }),
    (path) => by.csvReader(path, { delimiter: '|é' }),
  ));

test('fixed width', () => {
  const columns = { a: 30, b: 30, c: 30 };
  const cells = text.map((each) => each.replace(/[\r\n]/g, '').trim()).filter(Boolean);
  return roundTrip(
    'out.txt',
    table(cells),
    (path) => by.fixedWidthWriter(path, { columns }),
    (path) => by.fixedWidthReader(path, { columns }),
  );
});

const json = fc.array(
  fc.record(
    {
      value: fc
        .jsonValue({ maxDepth: 3 })
        .map((each) =>
          JSON.parse(JSON.stringify(each), (_key, part) => (typeof part === 'number' ? part % 2 ** 53 || 0 : part)),
        ),
      id: fc.bigInt({ min: 2n ** 53n }),
      text,
    },
    { noNullPrototype: true },
  ),
  { maxLength: 8 },
);
test('JSON Lines', () =>
  roundTrip(
    'out.jsonl.gz',
    json,
    (path) => by.jsonLinesWriter(path),
    (path) => by.jsonLinesReader(path),
  ));
test('JSON', () =>
  roundTrip(
    'out.json',
    json,
    (path) => by.jsonWriter(path),
    (path) => by.jsonReader(path),
  ));

test('XML', () => {
  const rows = fc.array(
    fc.record({
      '@id': text,
      a: text,
      list: fc.array(text, { minLength: 2, maxLength: 3 }),
      in: fc.record({ row: text }),
    }),
  );
  return roundTrip(
    'out.xml',
    rows,
    (path) => by.xmlWriter(path, { path: 'rows/row' }),
    (path) => by.xmlReader(path, { path: 'rows/row' }),
  );
});

test('xlsx', () => {
  const rows = table(fc.oneof(text, fc.constant('\x01\0'))).map((all) =>
    all.filter((row) => Object.values(row).join('').trim()),
  );
  return roundTrip(
    'out.xlsx',
    rows,
    (path) => by.xlsxWriter(path),
    (path) => by.xlsxReader(path),
  );
});
