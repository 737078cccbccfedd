import { sqlWriter } from 'batchyard';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasMariaDb, isMySql, queryMariaDb, startMariaDb } from '../../support/mariadb.ts';
import { attempt, mariadb, rowsWith } from './targets.ts';

describe.skipIf(!hasMariaDb)('MariaDB', () => {
  test('MyISAM is refused, also under a view or in a statement', async () => {
    const { url, ids } = await mariadb.create(
      'CREATE TABLE t (id int) ENGINE = MyISAM; CREATE VIEW v AS SELECT * FROM t',
    );
    for (const table of ['t', 'v']) {
      await expect(attempt(sqlWriter({ url, table }))).rejects.toThrow(
        /"t" uses the MyISAM engine.*exactlyOnce: false/,
      );
    }
    await (await attempt(sqlWriter({ url, table: 't', exactlyOnce: false }))).commit(rowsWith(1));
    expect(await ids()).toEqual([1]);
    const own = await attempt(sqlWriter({ url, write: (items, tx) => tx.insert('t', items) }));
    await expect(own.write(rowsWith(2))).rejects.toThrow(/ignores ROLLBACK/);
  });

  test('neither DDL nor a procedure commits an open chunk', async () => {
    const { url, ids } = await mariadb.create('CREATE TABLE t (id int); CREATE PROCEDURE p() COMMIT');
    const run = await attempt(sqlWriter({ url, table: 't' }));
    for (const text of ['CREATE TABLE u (id int)', 'TRUNCATE t', 'CALL p()']) {
      const work = ({ tx, write }) => write(rowsWith(1)).then(() => tx.execute(text));
      await expect(run.transaction(work)).rejects.toThrow(/must commit together with the checkpoint/);
    }
    expect((await run.claim()).seq).toBe(0);
    expect(await ids()).toEqual([]);
  });

  test("a deadlock's victim is rolled back as a transient fault, even if the job swallows it", async () => {
    const { url, column } = await mariadb.create(
      'CREATE TABLE t (id int PRIMARY KEY, n int); INSERT INTO t VALUES (1, 0), (2, 0)',
    );
    const runs = [await attempt(sqlWriter({ url, table: 't' })), await attempt(sqlWriter({ url, table: 't' }))];
    const arrived = [];
    const bothHoldOne = Promise.all(runs.map(() => new Promise((resolve) => arrived.push(resolve))));
    const results = await Promise.allSettled(
      runs.map((run, side) =>
        run.transaction(({ tx, savepoint }) =>
          savepoint(async () => {
            await tx.sql`UPDATE t SET n = n + 1 WHERE id = ${1 + side}`;
            arrived[side]();
            await bothHoldOne;
            await tx.sql`UPDATE t SET n = n + 1 WHERE id = ${2 - side}`.catch(() => {});
          }),
        ),
      ),
    );
    expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['ER_LOCK_DEADLOCK', undefined]);
    expect(await column('SELECT n FROM t')).toEqual([1, 1]);
    expect((await Promise.all(runs.map((run) => run.claim()))).map(({ seq }) => seq).sort()).toEqual([0, 1]);
  });

  test.runIf(isMySql)("a number that MySQL's JSON would change is refused, and all others arrive", async () => {
    const { url, column } = await mariadb.create('CREATE TABLE t (id int PRIMARY KEY, doc json)');
    const run = await attempt(sqlWriter({ url, table: 't' }));
    for (const number of ['9007199254740993.10', '0.9999999999999999', '1e-300', '18446744073709551616'])
      await expect(run.write([{ id: 0, doc: `["1e999", ${number}]` }])).rejects.toThrow(`holds the number ${number},`);
    const parts = fc.tuple(fc.integer({ min: 1, max: 1e15 - 1 }), fc.integer({ min: -22, max: 22 }));
    const numbers = fc.sample(parts, { numRuns: 3000, seed: 8 }).map((pair) => pair.join('e'));
    await run.write([{ id: 1, doc: `[${numbers}]` }]);
    expect(await column('SELECT doc FROM t')).toEqual([numbers.map(Number)]);
  });

  test('a lax server changes no value, a huge row is refused, and a crash keeps every commit', async () => {
    const server = await startMariaDb({ fsync: false });
    onTestFinished(() => server.stop());
    const url = await server.createDatabase();
    await queryMariaDb(
      url,
      `CREATE TABLE t (id int AUTO_INCREMENT PRIMARY KEY, note varchar(4), body longtext);
       SET GLOBAL sql_mode = 'NO_BACKSLASH_ESCAPES${isMySql ? '' : ',EMPTY_STRING_IS_NULL'}', GLOBAL max_allowed_packet = 1048576`,
    );
    const run = await attempt(sqlWriter({ url, table: 't' }));
    await run.write([
      { id: 0, note: "\\'" },
      { id: 1, note: '' },
    ]);
    await expect(run.write([{ id: 2 }, { id: 3, note: 'too long' }])).rejects.toMatchObject({ itemIndex: 1 });
    await expect(run.write([{ id: 2, body: 'x'.repeat(2 ** 20) }])).rejects.toMatchObject({ name: 'DataError' });

    await server.crash();
    await expect(run.write(rowsWith(2))).rejects.toMatchObject({ name: 'TransientError' });
    expect((await run.claim()).seq).toBe(1);
    expect(await queryMariaDb(url, 'SELECT id, note FROM t')).toEqual([
      { id: 0, note: "\\'" },
      { id: 1, note: '' },
    ]);
  });
});
