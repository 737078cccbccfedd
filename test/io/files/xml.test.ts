import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cell, DataError, xmlReader, xmlWriter, z } from 'batchyard';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { file, items, read, write } from './support.ts';

const path = 'orders/order';
const ORDERS = `<?xml version="1.0"?><!DOCTYPE orders SYSTEM "orders.dtd">
<s:orders xmlns:s="urn:shop"><head><count>2</count></head><!-- <order/> -->
  <s:order id="1" note="a > b"><total ccy="EUR">5</total><line>a &amp; b</line><line><![CDATA[</s:order>]]></line></s:order>
  <other><order id="0"/></other>
  <s:order id="2"><total>6</total><line>c</line><due/></s:order>
  <sum>11</sum>
</s:orders>`;

test('reads the elements at the path, and no others', async () => {
  expect(await items(xmlReader(file(ORDERS), { path }))).toEqual([
    { '@id': '1', '@note': 'a > b', total: { '@ccy': 'EUR', '#text': '5' }, line: ['a & b', '</s:order>'] },
    { '@id': '2', total: '6', line: 'c', due: '' },
  ]);
});

test('a schema gives every record one shape, and the envelope survives a restart', async () => {
  const options = {
    path,
    schema: z.object({ id: cell.int(), total: cell.int(), line: z.array(z.string()), due: cell.date().nullable() }),
    headerRecord: { path: 'head', schema: z.object({ count: cell.int() }) },
    trailerRecord: { path: 'sum', schema: cell.int() },
  };
  const { items, positions } = await read(xmlReader(file(ORDERS), options), { limit: 1 });
  expect(items[1]).toEqual({ id: 2, total: 6, line: ['c'], due: null });
  expect(items[0]).toMatchObject({ total: 5, due: null });
  const reader = xmlReader(file(ORDERS), options);
  await read(reader, { from: positions[1] });
  expect(reader.envelope?.()).toEqual({ header: { count: 2 }, trailer: 11 });
});

test('follows the declared encoding', async () => {
  const content = Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?><r><à><n>\xe9</n></à></r>', 'latin1');
  expect(await items(xmlReader(file(content), { path: 'à' }))).toEqual([{ n: 'é' }]);
});

test('a record that is not well formed costs only itself', async () => {
  const records = ['<a>1</b>', '<a>&xxe;</a>', '<a>R & D</a>', '<a>'.repeat(300) + '</a>'.repeat(300), '<a>ok</a>'];
  const reader = xmlReader(file(`<orders>${records.map((each) => `<order>${each}</order>`).join('\n')}</orders>`), {
    path,
  });
  const { items, rejects } = await read(reader);
  expect([items, rejects.map(({ origin }) => origin.line)]).toEqual([[{ a: 'ok' }], [1, 2, 3, 4]]);
  for (const { origin } of rejects) await expect(reader.revive?.(origin.record)).rejects.toThrow(DataError);
  expect(await reader.revive?.({ '(text)': '<order><a>R &amp; D</a></order>' })).toEqual({ a: 'R & D' });
});

test.each([
  ['<!DOCTYPE r [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><orders><order>&b;</order></orders>', /entities/],
  ['<orders><order/>', /<orders> is open. It may be cut short/],
  ['<orders><order><a>1</a>', /<order> that begins here never ends/],
  ['<orders><Order/></orders>', /no element at "orders\/order". Did you mean "orders\/Order"/],
  ['<a>'.repeat(1000), /nested more than 200/],
  ['id,name\n1,a\n', /expected XML/],
])('refuses a broken file %#', (content, cause) =>
  expect(read(xmlReader(file(content), { path }))).rejects.toThrow(cause),
);

test('a file without records is empty input', async () => {
  expect(await items(xmlReader(file('<orders><head/></orders>'), { path }))).toEqual([]);
});

test('the writer keeps text as text', async () => {
  const out = join(scratchFolder(), 'out.xml');
  const writer = () =>
    xmlWriter(out, {
      path,
      rootAttributes: { xmlns: 'urn:shop' },
      header: { from: 'me' },
      footer: ({ count }) => ({ count }),
    });
  await write(writer(), [{ '@id': '"1"', line: ['<b>', 2], none: null, total: { '@ccy': 'EUR', '#text': 5 } }]);
  expect(readFileSync(out, 'utf8').split('\n').slice(1)).toEqual([
    '<orders xmlns="urn:shop">',
    '<from>me</from>',
    '<order id="&quot;1&quot;"><line>&lt;b&gt;</line><line>2</line><total ccy="EUR">5</total></order>',
    '<count>1</count>',
    '</orders>',
    '',
  ]);
  await expect(write(writer(), [{ 'a><b': 1 }])).rejects.toThrow(/cannot be the name/);
  await expect(write(writer(), [{ a: '\0' }])).rejects.toThrow(DataError);
});
