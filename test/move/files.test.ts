import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectCompleted, sqlite } from '../io/sql/targets.ts';
import { scratchFolder } from '../support/repositories.ts';
import { mover } from './support.ts';

const COLUMNS = '(id BIGINT PRIMARY KEY, name TEXT, price DECIMAL(9,2), paid BOOLEAN, day DATE, photo BLOB)';
const FILES = ['t.csv', 't.tsv.gz', 't.xlsx', 't.json', 't.jsonl', 't.xml', 't.txt'];

test.each(FILES)('a table goes to %s and back', async (name) => {
  const a = await sqlite.create(
    `CREATE TABLE t ${COLUMNS}; CREATE TABLE back ${COLUMNS};
     INSERT INTO t VALUES (1, NULL, NULL, NULL, NULL, NULL), (9007199254740993, 'Zoë, "Z" <z>', 19.9, 1, '2024-02-29', X'00ff')`,
  );
  const { engine } = await mover({ a });
  const file = join(scratchFolder(), name);
  const widths = name === 't.txt' ? { widths: 'id:20, name:20, price:9, paid:5, day:10, photo:8' } : {};
  expectCompleted(await engine.run('export-table', { from: 'a', fromTable: 't', output: file, ...widths }));
  expectCompleted(await engine.run('import-file', { input: file, to: 'a', toTable: 'back', ...widths }));
  const rows = (table) => a.sql(`SELECT quote(id), name, price, paid, day, quote(photo) FROM ${table} ORDER BY id`);
  expect(await rows('back')).toEqual(await rows('t'));
});

test('imports a file as people save it, makes a table for one, and never replaces a table with nothing', async () => {
  const a = await sqlite.create('CREATE TABLE t (order_id INTEGER PRIMARY KEY, price DECIMAL(9,2), note TEXT)');
  const { engine } = await mover({ a });
  const [input, empty] = ['sales.csv', 'empty.csv'].map((name) => join(scratchFolder(), name));
  writeFileSync(input, '\uFEFFOrder ID;Price;Note\r\n1;19,90; a \r\n2;many;\r\n3;5,00;\r\n');
  writeFileSync(empty, 'Order ID;Price;Note\r\n');
  const load = (more) => engine.run('import-file', { input, to: 'a', toTable: 't', ...more });

  expect(expectCompleted(await load({ skipLimit: 1 })).skipped).toMatchObject([{ line: 3 }]);
  expectCompleted(await load({ input: empty }));
  expect((await load({ input: empty, mode: 'replace' })).failure.message).toBe('empty.csv has no records.');
  expect(await a.sql('SELECT * FROM t')).toEqual([
    { order_id: 1, price: 19.9, note: ' a ' },
    { order_id: 3, price: 5, note: null },
  ]);
  expectCompleted(await load({ toTable: 'made', create: true, key: 'Order ID', mode: 'upsert' }));
  expect(await a.column('SELECT Price FROM made')).toEqual(['19,90', 'many', '5,00']);
});
