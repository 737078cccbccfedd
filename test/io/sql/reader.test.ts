import { FatalError, sqlReader, sqlWriter, z } from 'batchyard';
import { checkReader } from 'batchyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../../support/pgbouncer.ts';
import { expectCompleted, jobOf, onEachDatabase, postgres, range, readAll } from './targets.ts';

const withIds = (count) =>
  `CREATE TABLE t (id int PRIMARY KEY); INSERT INTO t VALUES ${range(1, count).map((id) => `(${id})`)}`;
const PAIRS = range(0, 11).map((n) => ({ region: 'ENS'[n >> 2], n: n % 4 }));
const WITH_PAIRS = `CREATE TABLE t (region varchar(5) NOT NULL, n int NOT NULL, PRIMARY KEY (region, n));
  INSERT INTO t VALUES ${PAIRS.toReversed().map(({ region, n }) => `('${region}', ${n})`)}`;

const THREE_TABLES = `${withIds(120)}; CREATE TABLE a (id int); CREATE TABLE b (id int)`;

async function copyTwiceAtOnce({ url, ids }) {
  let bad = 80;
  const write = async (rows, tx) => {
    await tx.insert('a', rows);
    // The others get their turn while this transaction is open.
    await new Promise(setImmediate);
    if (rows.some(({ id }) => id === bad)) throw new FatalError('Not yet.');
  };
  const read = () => sqlReader({ url, table: 't', pageSize: 15 });
  const { run } = await jobOf((step) => [
    step.split('both', [
      step
        .chunk('a', { size: 10, partition: 4 })
        .read(read)
        .write(() => sqlWriter({ url, write })),
      step
        .chunk('b', { size: 10 })
        .read(read)
        .write(() => sqlWriter({ url, table: 'b' })),
    ]),
  ]);
  expect((await run()).failure.message).toContain('Not yet');
  bad = 0;
  expectCompleted(await run());
  expect([await ids('a'), await ids('b')]).toEqual([range(1, 120), range(1, 120)]);
}

test.skipIf(!hasPgBouncer)('readers and writers that outnumber the backends of PgBouncer work at once', async () => {
  const { url, ids } = await postgres.create(THREE_TABLES);
  const pooler = await startPgBouncer(url, { poolSize: 2 });
  onTestFinished(() => pooler.stop());
  await copyTwiceAtOnce({ url: pooler.through(url), ids });
});

onEachDatabase(({ name, create }) => {
  test('keeps the contract on a composite key, with rows that its schema refuses', async () => {
    const { url } = await create(WITH_PAIRS);
    const schema = z.object({ region: z.string(), n: z.int().max(2) });
    const items = PAIRS.filter(({ n }) => n <= 2);
    await checkReader({ reader: () => sqlReader({ url, table: 't', schema, pageSize: 5 }), items, size: 4 });
  });

  test('a restart goes on after the last row committed, not the last fetched', async () => {
    const { url, ids } = await create(`${withIds(7)}; CREATE TABLE copy (id int PRIMARY KEY)`);
    let bad = 3;
    const { run } = await jobOf((step) => [
      step
        .chunk('copy', { size: 2 })
        .read(() => sqlReader({ url, table: 't', pageSize: 20 }))
        .process((row) => (row.id === bad ? Promise.reject(new FatalError('Not yet.')) : row))
        .write(() => sqlWriter({ url, table: 'copy' })),
    ]);
    expect((await run()).status).toBe('FAILED');
    expect(await ids('copy')).toEqual([1, 2]);
    bad = 0;
    expect(expectCompleted(await run()).steps[0].readCount).toBe(5);
    expect(await ids('copy')).toEqual(range(1, 7));
  });

  test('a query whose rows the step itself takes out of it passes over none', async () => {
    const { url, column } = await create(`${withIds(9)}; ALTER TABLE t ADD done int DEFAULT 0`);
    const query = `SELECT id FROM t WHERE done = ${name === 'PostgreSQL' ? '$1' : '?'} -- still to do`;
    const { run } = await jobOf((step) => [
      step
        .chunk('mark', { size: 2 })
        .read(() => sqlReader({ url, query, values: [0], key: 'id', pageSize: 2 }))
        .process(({ id }) => ({ id, done: 1 }))
        .write(() => sqlWriter({ url, table: 't', mode: 'update' })),
    ]);
    expectCompleted(await run());
    expect(await column('SELECT done FROM t')).toEqual(Array(9).fill(1));
  });

  test('a key that repeats or is NULL is refused before any row is read', async () => {
    const { url } =
      await create(`CREATE TABLE t (id int NOT NULL PRIMARY KEY, region varchar(5) NOT NULL, code int UNIQUE);
      INSERT INTO t VALUES (1, 'N', 1), (2, 'N', 2), (3, 'N', NULL), (4, 'S', 4), (5, 'S', 5)`);
    const refusal = async (options) => {
      const { items, message } = await readAll(() => sqlReader({ url, pageSize: 2, ...options }));
      expect(items).toEqual([]);
      return message;
    };
    expect(await refusal({ table: 't', key: 'region' })).toContain("Use key: ['region','id']");
    expect(await refusal({ table: 't', key: 'code' })).toContain('"code" can be NULL');
    expect(await refusal({ query: 'SELECT * FROM t', key: 'region' })).toMatch(/several rows have region = [NS]/);
    expect(await refusal({ query: 'SELECT *\nFORM t', key: 'code' })).toMatch(/cannot parse the job's SQL.*restart/s);
    expect(await refusal({ query: 'SELECT * FROM t', key: 'code' })).toContain('NULL in some rows');
    expect(await refusal({ query: 'SELECT * FROM t', key: 'regoin' })).toContain('region');
  });

  test('partitions hold each row once under a collation that ignores case, and a NULL key is refused', async () => {
    const collation = { SQLite: 'NOCASE', MariaDB: 'utf8mb4_general_ci', PostgreSQL: 'loose' }[name];
    const prelude = `CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false);`;
    const { url, sql } = await create(`${name === 'PostgreSQL' ? prelude : ''}
      CREATE TABLE t (k varchar(5) COLLATE ${collation} UNIQUE); INSERT INTO t VALUES ('a1'), ('B2'), ('c3'), ('D4'), ('e5')`);
    const read = () => readAll(() => sqlReader({ url, table: 't', key: 'k', pageSize: 1 }), { partition: 3 });
    expect(
      expectCompleted(await read())
        .items.map(({ k }) => k)
        .sort(),
    ).toEqual(['B2', 'D4', 'a1', 'c3', 'e5']);
    await sql('INSERT INTO t VALUES (NULL)');
    expect((await read()).message).toContain('NULL in some rows');
  });

  test('partitions of a composite key are even, and there are no more than rows', async () => {
    const { url, sql } = await create(WITH_PAIRS);
    const split = async (count) => {
      const seen = [];
      const { run } = await jobOf((step) => [
        step
          .chunk('read', { partition: count })
          .read(() => sqlReader({ url, table: 't', pageSize: 2 }))
          .writeChunk((rows, { partition }) => (seen[partition.index] = rows)),
      ]);
      expectCompleted(await run());
      return seen;
    };
    expect(await split(4)).toEqual(range(0, 3).map((part) => PAIRS.slice(3 * part, 3 * part + 3)));
    await sql('DELETE FROM t WHERE n > 0');
    expect((await split(50)).map((rows) => rows.length)).toEqual([1, 1, 1]);
    await sql('DELETE FROM t');
    expect(await split(3)).toEqual([]);
  });

  test('partitions and a parallel step write to one database at once, and resume after a failure', async () => {
    await copyTwiceAtOnce(await create(THREE_TABLES));
  });
});

onEachDatabase(
  ({ create }) => {
    test('a connection that is lost between pages is made again', async () => {
      const { url, sql } = await create(withIds(9));
      const seen = [];
      const { run } = await jobOf((step) => [
        step
          .chunk('read', { size: 2, retry: { delaySeconds: 0 } })
          .read(() => sqlReader({ url, table: 't', pageSize: 2 }))
          .writeChunk(async (rows) => {
            seen.push(...rows.map(({ id }) => id));
            await sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
              WHERE datname = current_database() AND pid <> pg_backend_pid()`);
          }),
      ]);
      expectCompleted(await run());
      expect(seen).toEqual(range(1, 9));
    });
  },
  [postgres],
);
