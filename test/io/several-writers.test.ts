import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allWriters, csvWriter, httpWriter, jsonLinesWriter, mappedWriter, routedWriter, sqlWriter } from 'batchyard';
import { checkWriter } from 'batchyard/testing';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/repositories.ts';
import { serve } from './http/service.ts';
import { expectCompleted, jobOf, onEachDatabase, postgres, range, rowsWith, sqlite } from './sql/targets.ts';

const ITEMS = rowsWith(...range(1, 7));
const idsIn = (path) => readFileSync(path, 'utf8').match(/\d+/g).map(Number);

async function write(writer, options = { skip: { limit: 2 } }) {
  const { run } = await jobOf((step) => [
    step
      .chunk('write', options)
      .read(() => ITEMS)
      .write(writer),
  ]);
  return run();
}

onEachDatabase(
  ({ create }) => {
    test('two tables and two files keep the contract together', async () => {
      const { url, sql, ids } = await create('CREATE TABLE odd (id int); CREATE TABLE even (id int)');
      const target = async () => {
        await sql('DELETE FROM odd; DELETE FROM even');
        const [all, late] = ['all.csv', 'late.jsonl'].map((name) => join(scratchFolder(), name));
        const tables = () => ({ odd: sqlWriter({ url, table: 'odd' }), even: sqlWriter({ url, table: 'even' }) });
        return {
          writer: () =>
            allWriters(
              csvWriter(all),
              routedWriter(({ id }) => (id % 2 ? 'odd' : 'even'), tables()),
              mappedWriter(({ id }) => (id > 5 ? [{ id }, { id: 10 * id }] : null), jsonLinesWriter(late)),
            ),
          contents: async () => [await ids('odd'), await ids('even'), idsIn(all), idsIn(late)],
        };
      };
      await checkWriter({ items: ITEMS, target, contents: [[1, 3, 5, 7], [2, 4, 6], range(1, 7), [6, 60, 7, 70]] });
    });
  },
  [sqlite, postgres],
);

test('a record that any writer refuses reaches none, and a service makes the step at least once', async () => {
  const { url, ids } = await sqlite.create('CREATE TABLE t (id int CHECK (id <> 2))');
  const path = join(scratchFolder(), 'out.csv');
  const sent = [];
  const service = await serve(({ text }) => {
    if (text.includes('5')) return { status: 422 };
    sent.push(...JSON.parse(text).map(({ id }) => id));
    return {};
  });
  const result = await write(() =>
    allWriters(httpWriter({ url: service.url }), csvWriter(path), sqlWriter({ url, table: 't' })),
  );
  expect(expectCompleted(result).steps[0]).toMatchObject({
    guarantee: 'at-least-once',
    writeCount: 5,
    writeSkipCount: 2,
  });
  expect([await ids(), idsIn(path), sent]).toEqual(Array(3).fill([1, 3, 4, 6, 7]));
});

test('a record for which the rule names no writer is skipped, never dropped', async () => {
  const path = join(scratchFolder(), 'out.csv');
  const rule = ({ id }) => ({ 3: 'smal', 4: [] })[id] ?? 'small';
  const { skipped } = expectCompleted(await write(() => routedWriter(rule, { small: csvWriter(path) })));
  expect(skipped.map(({ content }) => content)).toEqual(['{"id":3}', '{"id":4}']);
  expect(idsIn(path)).toEqual([1, 2, 5, 6, 7]);
});

test('two databases, or one path twice, are refused', async () => {
  const targets = [await sqlite.create('CREATE TABLE t (id int)'), await sqlite.create('CREATE TABLE t (id int)')];
  const both = await write(() => allWriters(...targets.map(({ url }) => sqlWriter({ url, table: 't' }))));
  expect(both.failure.message).toContain('only one database');
  const path = join(scratchFolder(), 'out.csv');
  const twice = await write(() => allWriters(csvWriter(path), jsonLinesWriter(path)));
  expect(twice.failure.message).toContain(path);
});
