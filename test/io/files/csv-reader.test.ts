import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cell, csvReader, DataError, FatalError, z } from 'batchyard';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { BLOCK_BYTES } from '../../../engine/io/input/source.ts';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read, session } from './support.ts';

const CLEAN = 'order_id,name,price\n007,"Müller, €",1.5\n8,"say ""hi""",2\n';
const ROWS = [
  { order_id: '007', name: 'Müller, €', price: '1.5' },
  { order_id: '8', name: 'say "hi"', price: '2' },
];
const Text = z.object({ order_id: z.string(), name: z.string(), price: z.string() });
const Order = z.object({ id: cell.int(), price: cell.decimal() });
const delimited = (mark: string) => CLEAN.replace(/,(?! )/g, mark);
const utf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');

describe('files as people save them', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'a byte order mark': `\uFEFF${CLEAN}`,
      'UTF-16': utf16,
      'big-endian UTF-16': Buffer.from(utf16).swap16(),
      gzip: gzipSync(CLEAN),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'mixed line breaks': CLEAN.replace('\n', '\r\n').trimEnd(),
      semicolons: delimited(';'),
      tabs: delimited('\t'),
      'a sep line': `sep=~\n${delimited('~')}`,
      'a space after each comma': delimited(', '),
      'empty rows': `\n${CLEAN.replaceAll('\n', '\n \n,,\n')}`,
      'a comma after each row': CLEAN.replaceAll('\n', ',\n'),
      'a title': `Orders of May\n${CLEAN}`,
      'a title from a spreadsheet': `Orders;;\n;;\n${delimited(';')}`,
      remarks: `# Exported: today\n# Source: shop\n${CLEAN}`,
    }),
  )('%s', async (_name, content) => {
    expect(await items(csvReader(file(content)))).toEqual(ROWS);
    expect(await items(csvReader(file(content), { schema: Text }))).toEqual(ROWS);
  });

  test('column names take the spelling of the schema', async () => {
    const path = file(CLEAN.replace('order_id,name,price', 'Order ID, NAME ,Price'));
    expect(await items(csvReader(path, { schema: Text }))).toEqual(ROWS);
  });

  test('a header of two rows, with columns that have no name', async () => {
    const path = file('Table 7\n;Cost;Share\n;EUR;%\nNorth;5;3,3\nSouth;6;1,0\n');
    expect((await items(csvReader(path)))[0]).toEqual({ column_1: 'North', 'Cost EUR': '5', 'Share %': '3,3' });
  });

  test('a character, a quote or a CRLF may be cut at any byte by the end of a block', async () => {
    const row = '1,"Mü""ller€\r\n😀"\r\n';
    const folder = scratchFolder();
    for (let cut = 0; cut <= Buffer.byteLength(row); cut++) {
      const head = '\uFEFF"id",name\r\n0,';
      const filler = 'x'.repeat(BLOCK_BYTES - Buffer.byteLength(head) - 2 - cut);
      const { items, rejects } = await read(csvReader(file(`${head}${filler}\r\n${row}bad\r\n`, 'in.csv', folder)));
      expect(items[1]).toEqual({ id: '1', name: 'Mü"ller€\r\n😀' });
      expect(rejects.map(({ origin }) => origin.line)).toEqual([5]);
    }
  });

  test('another encoding, when it is named', async () => {
    expect(await items(csvReader(file(Buffer.from('a\n\x80\x92\n', 'latin1')), { encoding: 'windows-1252' }))).toEqual([
      { a: '€’' },
    ]);
  });

  test('an empty cell is undefined, null or the default where the schema allows it', async () => {
    const schema = z.object({
      a: cell.int().optional(),
      b: cell.date().nullable(),
      c: cell.int().default(3),
      d: z.string().nullable(),
    });
    const rows = await items(csvReader(file('a,b,c,d,e\n ,n/a,,,x\n'), { schema, missing: ['n/a'] }));
    expect(rows).toEqual([{ a: undefined, b: null, c: 3, d: '' }]);
    expectTypeOf(rows).toEqualTypeOf<z.output<typeof schema>[]>();
  });

  test('quotes within a cell and # at the start of a line are text', async () => {
    expect(await items(csvReader(file('a,b\n#1,12" pan\n')))).toEqual([{ a: '#1', b: '12" pan' }]);
    expect(await items(csvReader(file('a,b\n#1,"\n2,3\n'), { comment: '#' }))).toEqual([{ a: '2', b: '3' }]);
  });

  test('column names are only names', async () => {
    const [row] = await items(csvReader(file('__proto__,constructor,"]);throw 1;//"\n1,2,3\n')));
    expect(Object.entries(row as object)).toEqual([
      ['__proto__', '1'],
      ['constructor', '2'],
      [']);throw 1;//', '3'],
    ]);
  });

  test('columns name the cells of a file without a header, or replace a header', async () => {
    const columns = ['a', 'b'];
    for (const [content, header] of [
      ['1,2\n', undefined],
      ['B,A\n2,1\n', undefined],
      ['x,x\n1,2\n', true],
    ] as const) {
      expect(await items(csvReader(file(content), { columns, header }))).toEqual([{ a: '1', b: '2' }]);
    }
  });
});

describe('a file that cannot be read', () => {
  test.each([
    ['a;b,c\n1;2,3\n', /"," or by ";".*delimiter/],
    ['name\nSmith, John\nDoe, Jane\n', /header or a title.*skipLines/],
    ['a,b,a\n1,2,3\n', /line 1: columns 1 and 3 are both named "a"/],
    ['a,b\n1,2\n3,"open\n4,5\n', /line 3: the quote that opens cell 2 never closes/],
    [Buffer.from('a,b\n1,2\n', 'utf16le'), /utf-16le/],
    [Buffer.from('Stra\xdfe\n1\n', 'latin1'), /windows-1252/],
    [gzipSync(CLEAN).subarray(0, -9), /cut short/],
    [`a,b\n1,2\n${','.repeat(100_000)}\n`, /line 3: the row has more than 100000 cells/],
    ['PK\x03\x04…', /xlsxReader/],
  ])('names the cause %#', async (content, cause) => {
    const reading = read(csvReader(file(content)));
    await expect(reading).rejects.toThrow(cause);
    await expect(reading).rejects.toThrow(FatalError);
  });

  test('a missing file, column or option gets its near miss', async () => {
    const path = file('id,prize\n1,2\n', 'sales.csv');
    await expect(read(csvReader(join(path, '../sale.csv')))).rejects.toThrow(
      /does not exist. Did you mean "sales.csv"/,
    );
    await expect(read(csvReader(path, { schema: Order }))).rejects.toThrow(/no column "price". Did you mean "prize"/);
    expect(() => csvReader(path, { delimeter: ';' } as never)).toThrow(/Did you mean "delimiter"/);
  });

  test('a quote that never closes is given up at the limit, long before the end', async () => {
    const path = file(gzipSync(`a,b\n1,"${'x\n'.repeat(20_000_000)}`, { level: 1 }));
    await expect(read(csvReader(path))).rejects.toThrow(/line 2: the record is longer than 16,777,216 bytes/);
  });
});

describe('bad records', () => {
  const content = Buffer.from('id,price\n1,2\nx,2\n3\n4,5,\n6,\xe9\n7,"8\n9,"10"\n', 'latin1');

  test('each is rejected with its line and cause, and the others are read', async () => {
    const { items, rejects, messages } = await read(csvReader(file(content), { schema: Order }));
    expect(items.map(({ id }) => id)).toEqual([1, 9]);
    expect(rejects.every(({ error, index }) => error instanceof DataError && index === 1)).toBe(true);
    expect(messages.map((message) => message.replace(/^.*in.csv, /, ''))).toEqual([
      'line 3: column id holds "x": expected a whole number',
      'line 4: the row has 1 cell for 2 columns, and none for column price',
      'line 5: the row has 3 cells for 2 columns, and "" is left over',
      expect.stringMatching(/^line 6: column price holds "�\[E9\]": its bytes are not valid/),
      expect.stringMatching(/^line 7: cell 2 opens with a quote/),
    ]);
    expect(rejects[0]?.origin).toMatchObject({ line: 3, content: 'x,2', record: { id: 'x', price: '2' } });
  });

  test.each([undefined, Order])('a replay takes a record only once it is corrected %#', async (schema) => {
    const { rejects } = await read(csvReader(file(content), { schema }));
    const reader = csvReader('never-opened.csv', { schema });
    expect(rejects.length).toBeGreaterThan(3);
    for (const { origin } of rejects) {
      expect(() => reader.revive?.(origin.record)).toThrow(DataError);
      const corrected = { ...(origin.record as object), id: '1', price: '2', '(extra cells)': '' };
      expect(reader.revive?.(corrected)).toEqual({ id: schema ? 1 : '1', price: '2' });
    }
  });

  test('invalid UTF-16 is rejected too', async () => {
    const { items, messages } = await read(csvReader(file(Buffer.from('\uFEFFa\nx\uD800y\nz\n', 'utf16le'))));
    expect([items, messages]).toEqual([[{ a: 'z' }], [expect.stringMatching(/line 2: .*not valid/)]]);
  });

  test('1.234 is not guessed in a file that has decimal commas', async () => {
    const path = file('id;price\n1;1.234\n2;5,50\n');
    expect((await read(csvReader(path, { schema: Order }))).messages).toEqual([
      expect.stringMatching(/line 2.*decimalMark/),
    ]);
    const schema = z.object({ price: cell.decimal({ decimalMark: ',' }) });
    expect(await items(csvReader(path, { schema }))).toEqual([{ price: '1234' }, { price: '5.50' }]);
  });

  test('an item keeps its origin after later reads', async () => {
    const reader = csvReader(file(`a,b\n1,"x\ny"\n${'2,z\n'.repeat(200_000)}`));
    await reader.open(undefined, session());
    const first = await reader.read(2);
    while (await reader.read(10_000));
    await reader.close?.();
    expect(first?.origin?.(0)).toMatchObject({ line: 2, content: '1,"x\ny"', record: { a: '1', b: 'x\ny' } });
    expect(first?.origin?.(1).line).toBe(4);
  });
});
