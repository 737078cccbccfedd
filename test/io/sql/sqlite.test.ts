import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlWriter } from 'batchyard';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { attempt, failureOf, range, rowsWith, sqlite } from './targets.ts';

async function start(ddl = 'CREATE TABLE t (id int)') {
  const db = await sqlite.create(ddl);
  return { ...db, run: await attempt(sqlWriter({ url: db.url, table: 't' })) };
}

test('commits wait for the disk, also in WAL mode', async () => {
  const { run } = await start('CREATE TABLE t (id int); PRAGMA journal_mode = WAL');
  await run.transaction(async ({ tx }) => expect(await tx.query('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]));
});

test('two steps on one thread take turns', async () => {
  const { url, run, ids } = await start();
  const other = await attempt(sqlWriter({ url, table: 't' }));
  const slowly = (each, id) =>
    each.transaction(({ write }) => write(rowsWith(id)).then(() => new Promise(setImmediate)));
  await Promise.all(
    [run, other].map(async (each, side) => {
      for (const id of range(1, 5)) await slowly(each, side * 5 + id);
    }),
  );
  expect(await ids()).toEqual(range(1, 10));
});

test('a lock that its holder never frees gives a clear error', async () => {
  const { url, run } = await start();
  const holder = new Database(url.slice('sqlite:'.length)).exec('BEGIN IMMEDIATE');
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5000));
  onTestFinished(() => clock.mockRestore());
  const error = await failureOf(run.write(rowsWith(1)));
  expect(error).toMatchObject({ name: 'TransientError', message: expect.stringMatching(/target.db has been locked/) });
  holder.close();
  await run.write(rowsWith(1));
});

test('a constraint that rolls back the whole transaction is not taken for a skippable record', async () => {
  const { run, ids } = await start('CREATE TABLE t (id int UNIQUE ON CONFLICT ROLLBACK)');
  const work = ({ savepoint, write }) => savepoint(() => write(rowsWith(1, 1)));
  await expect(run.transaction(work)).rejects.toMatchObject({ name: 'FatalError' });
  expect(await ids()).toEqual([]);
});

test("a trigger's END is not taken for a COMMIT, but one after it is", async () => {
  const { run } = await start();
  const trigger =
    'CREATE TRIGGER IF NOT EXISTS g AFTER INSERT ON t BEGIN SELECT CASE WHEN 1 THEN 1 END; SELECT 2; END;';
  await run.transaction(({ tx }) => tx.execute(trigger));
  await expect(run.transaction(({ tx }) => tx.execute(`${trigger} END`))).rejects.toThrow(/cannot run END/);
});

test('a file that is no database is named', async () => {
  const path = join(scratchFolder(), 'sales.csv');
  writeFileSync(path, 'id,name\n'.repeat(100));
  await expect(attempt(sqlWriter({ url: `sqlite:${path}`, table: 't' }))).rejects.toThrow(
    /sales.csv: file is not a database/,
  );
});
