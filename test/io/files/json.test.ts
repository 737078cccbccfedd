import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cell,
  csvReader,
  DataError,
  fixedWidthReader,
  jsonLinesReader,
  jsonLinesWriter,
  jsonReader,
  jsonWriter,
  z,
} from 'batchyard';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read, session, write } from './support.ts';

test('whole numbers keep all their digits', async () => {
  const text = '{"id":9007199254740993,"in":[-12345678901234567890,1e30],"text":"9007199254740993","small":7}';
  const expected = [{ id: 9007199254740993n, in: [-12345678901234567890n, 1e30], text: '9007199254740993', small: 7 }];
  expect(await items(jsonLinesReader(file(text)))).toEqual(expected);
  expect(await items(jsonReader(file(`[${text}]`)))).toEqual(expected);
});

test('a bad record is rejected with its line, and replayed once corrected', async () => {
  const schema = z.object({ n: cell.int() });
  const records = ['{"n":1}', '{"n":NaN}', '{"n":"x"}', '{"n":"\xe9"}', '{"n":5}'];
  const bytes = (text: string) => file(Buffer.from(text, 'latin1'));
  for (const reader of [
    jsonLinesReader(bytes(records.join('\r\n')), { schema }),
    jsonReader(bytes(`[${records.join(',\r\n')}]`), { schema }),
  ]) {
    const { items, rejects, messages } = await read(reader);
    expect(items).toEqual([{ n: 1 }, { n: 5 }]);
    expect(messages.join('\n')).toMatch(
      /line 2: .*not valid JSON.*\n.*line 3: field n holds "x".*\n.*line 4: the bytes/,
    );
    for (const { origin } of rejects) expect(() => reader.revive?.(origin.record)).toThrow(DataError);
    expect(reader.revive?.({ '(text)': '{"n":2}' })).toEqual({ n: 2 });
  }
});

test('the array may lie inside objects', async () => {
  const path = file('{"meta":{"orders":[0]},"data":{"n":2,"orders":[1,"]",{"a":[]}],"more":null},"end":"}"}');
  expect(await items(jsonReader(path, { path: 'data/orders' }))).toEqual([1, ']', { a: [] }]);
  await expect(read(jsonReader(path, { path: 'data/order' }))).rejects.toThrow(/no key "order". Did you mean "orders"/);
});

test.each([
  ['[{"a":1},', /cut short/],
  ['[{"a":1},{"a', /cut short/],
  ['[1 2]', /expected "," or "]"/],
  ['[1][2]', /end of the file/],
  ['{"a":1}\n{"a":2}', /jsonLinesReader/],
  ['['.repeat(100_000), /nested more than 200 deep/],
])('an array that is not whole fails %#', (content, cause) =>
  expect(read(jsonReader(file(content)))).rejects.toThrow(cause),
);

test('JSON Lines refuses a document, and rejects a line that nests too deeply', async () => {
  await expect(read(jsonLinesReader(file('[\n{"a":1}\n]')))).rejects.toThrow(/jsonReader/);
  const { items, messages } = await read(jsonLinesReader(file(`1\n${'['.repeat(50_000)}${']'.repeat(50_000)}\n2`)));
  expect([items, messages]).toEqual([[1, 2], [expect.stringMatching(/line 2: .*nested/)]]);
});

test('a long line is held to the limit of nesting before it is parsed', async () => {
  const { messages } = await read(jsonLinesReader(file(`1\n${'['.repeat(200_000)}\n`)));
  expect(messages).toEqual([expect.stringMatching(/line 2: .*nested/)]);
});

test('writers lose nothing in silence', async () => {
  const path = join(scratchFolder(), 'out.json');
  await write(jsonLinesWriter(path), [
    { id: 2n ** 64n, at: new Date(0), tags: new Set(['a']), bytes: Buffer.from('hi'), no: undefined },
  ]);
  expect(readFileSync(path, 'utf8')).toBe(
    '{"id":18446744073709551616,"at":"1970-01-01T00:00:00.000Z","tags":["a"],"bytes":"aGk="}\n',
  );
  await expect(write(jsonWriter(path), [{ n: 1 }, { n: Number.NaN }])).rejects.toMatchObject({ itemIndex: 1 });
  await write(jsonWriter(path), []);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual([]);
});

test('elements that are parsed together keep their lines, their digits and their place after a restart', async () => {
  const lines = Array.from({ length: 9000 }, (_, n) => `{"n":${n},"text":"é,]}\\""}`);
  lines[4000] = '{"n":4000,}';
  lines[6000] = '{"n":9007199254740993}';
  lines[7000] = 'null';
  const path = file(`[\n${lines.join(',\n')}\n]`);
  const whole = await read(jsonReader(path), { limit: 777 });
  expect(whole.messages).toEqual([expect.stringMatching(/line 4,002: .*not valid JSON/)]);
  expect([3999, 4000, 5999, 6999, 8998].map((at) => Object(whole.items[at]).n)).toEqual([
    3999,
    4001,
    9007199254740993n,
    undefined,
    8999,
  ]);
  const from = whole.positions[7];
  expect((await read(jsonReader(path), { from })).items).toEqual(whole.items.slice(from.records - 1));
});

test.each(['', '\uFEFF\r\n \n'])('a file with nothing in it is read with a warning %#', async (content) => {
  const path = file(content);
  for (const reader of [jsonLinesReader(path), fixedWidthReader(path, { columns: { id: 4 } }), csvReader(path)]) {
    const warnings = [];
    const { items } = await read(reader, { log: { ...session().log, warn: (text) => warnings.push(text) } });
    expect([items, warnings]).toEqual([[], [`${path} is empty.`]]);
  }
});
