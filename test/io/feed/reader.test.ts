import { changeFeed, listChangeFeeds, removeChangeFeed, sqlReader } from 'batchyard';
import { describe, expect, test } from 'vitest';
import { Random } from '../../chaos/random.ts';
import { hasPostgres } from '../../support/postgres.ts';
import { sessionFor } from '../sql/targets.ts';
import { drive, eventually, ownSourceServer } from './support.ts';

const server = ownSourceServer();
const NUMBERS = 'CREATE TABLE t (id int PRIMARY KEY, n int); INSERT INTO t SELECT n, 0 FROM generate_series(1, 3) n;';
const LARGE = `CREATE TABLE t (id int PRIMARY KEY, n int, body text); ALTER TABLE t ALTER body SET STORAGE EXTERNAL;
  INSERT INTO t SELECT n, 0, repeat('x', 9000) FROM generate_series(1, 3) n;`;
const brief = (changes) => changes.map(({ kind, key, row }) => [kind, key?.id, row?.id, row?.n].join(' ').trim());

async function following(ddl, options = {}) {
  const source = await server.create(ddl);
  const feed = drive({ url: source.url, tables: 't', ...options });
  await feed.reopen();
  return { ...source, feed };
}

describe.skipIf(!hasPostgres)('changeFeed', () => {
  test('gives the snapshot, then the committed changes of its own tables, and resumes inside a transaction', async () => {
    const { sql, feed } = await following(`${NUMBERS} CREATE TABLE other (id int)`);
    expect(await feed.take(1)).toEqual([
      { kind: 'insert', table: 't', key: { id: 1 }, row: { id: 1, n: 0 }, committedAt: null },
    ]);
    await sql('BEGIN; DELETE FROM t; ROLLBACK');
    expect(brief(await feed.read(9))).toEqual(['insert 2 2 0', 'insert 3 3 0']);
    await sql(`UPDATE t SET n = 1 WHERE id = 3; INSERT INTO other VALUES (1); UPDATE t SET id = 9 WHERE id = 1;
      DELETE FROM t WHERE id = 2; TRUNCATE t, other; INSERT INTO t VALUES (4, 4)`);
    expect(brief(await feed.take(2))).toEqual(['update 3 3 1', 'update 1 9 0']);
    feed.commit();
    await feed.reopen();
    const rest = await feed.take(3);
    expect(brief(rest)).toEqual(['delete 2', 'truncate', 'insert 4 4 4']);
    expect(Date.parse(rest[0].committedAt)).toBeGreaterThan(Date.now() - 600_000);
  });

  test('goes on from the positions, and in the slot, that 0.1.0 stored', async () => {
    const { url, sql, feed } = await following(NUMBERS);
    await feed.take(1);
    expect(await listChangeFeeds(url)).toMatchObject([
      { name: `batchyard_feed_${feed.checkpointId.replaceAll('-', '')}` },
    ]);
    // Only the place in the log cannot be frozen.
    const [{ lsn }, tables] = [feed.position(), [{ name: 't', columns: ['id', 'n'] }]];
    await feed.reopen({ lsn, given: 0, tables, copy: { table: 0, after: { id: '2' } } });
    expect(brief(await feed.take(1))).toEqual(['insert 3 3 0']);
    await sql('UPDATE t SET n = 1');
    await feed.take(1);
    await feed.reopen({ lsn: feed.position().lsn, given: 2, tables });
    expect(brief(await feed.take(1))).toEqual(['update 3 3 1']);
  });

  test('gives each value as sqlReader does, in the snapshot and in the log', async () => {
    const values = `9007199254740993, 1.50, 0.1, '2027-01-05 10:00:00.123456+02', '2027-01-05 10:00:00.5', '2027-01-05',
      '{"a": 1.0}', '\\x00ff', '{1,NULL}', true, E'\\uFEFF王\\n''', 7, '1 day 2 hours', NULL`;
    const { url, sql, feed } = await following(`CREATE DOMAIN small AS int; CREATE DOMAIN smaller AS small;
      CREATE TABLE t (id int PRIMARY KEY, a int8, b numeric, c float8, d timestamptz, e timestamp, f date, g jsonb,
        h bytea, i int[], j bool, k text, l smaller, m interval, n text); INSERT INTO t VALUES (1, ${values});
      DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET DateStyle = German', current_database()); END $$`);
    const [first] = await feed.take(1);
    await sql(`INSERT INTO t VALUES (2, ${values})`);
    const [second] = await feed.take(1);
    const table = sqlReader({ url, table: 't' });
    await table.open(undefined, sessionFor());
    expect([first.row, second.row]).toEqual((await table.read(2)).items);
    expect(second.row).toMatchObject({
      a: 9007199254740993n,
      d: '2027-01-05T08:00:00.123456Z',
      k: "\uFEFF王\n'",
      l: 7,
    });
    await table.close();
  });

  test('leaves out a large value that did not change, unless the table logs whole rows', async () => {
    const { sql, feed } = await following(LARGE);
    await feed.read(9);
    await sql('UPDATE t SET n = 1 WHERE id = 1; UPDATE t SET id = 7 WHERE id = 1');
    await sql('ALTER TABLE t REPLICA IDENTITY FULL; UPDATE t SET n = 2 WHERE id = 2');
    const [plain, moved, full] = await feed.take(3);
    const body = 'x'.repeat(9000);
    expect([plain.row, moved.row]).toStrictEqual([
      { id: 1, n: 1 },
      { id: 7, n: 1 },
    ]);
    expect(full).toMatchObject({ key: { id: 2 }, row: { id: 2, n: 2, body }, old: { id: 2, n: 0, body } });
  });

  test('a snapshot that is broken off again and again gives no row twice and misses no change', async () => {
    const ddl = (name) => `CREATE TABLE ${name} (shop text COLLATE "und-x-icu", id int, n int, PRIMARY KEY (shop, id));
      INSERT INTO ${name} SELECT shop, id, 0 FROM unnest('{a,B,c}'::text[]) shop, generate_series(5, 12) id;`;
    const { sql, feed } = await following(ddl('t') + ddl('u'), { tables: ['t', 'u'] });
    const random = new Random('feed');
    const rows = new Map();
    const apply = (changes) => {
      for (const { kind, table, key, row } of changes) {
        expect(rows.delete(`${table} ${key.shop} ${key.id}`), `${kind} of ${key.shop} ${key.id}`).toBe(
          kind !== 'insert',
        );
        if (row) rows.set(`${table} ${row.shop} ${row.id}`, row.n);
      }
    };
    let restarts = 0;
    for (let id = 100; restarts === 0 || feed.position().copy; restarts++) {
      for (let left = 9 + random.below(9); left > 0 && (feed.position()?.copy || !feed.position()); ) {
        const changes = await feed.read(left);
        apply(changes);
        left -= changes.length;
      }
      const some = () => `WHERE shop = '${random.pick([...'aBc'])}' AND id = ${5 + random.below(8)}`;
      const statements = ['t', 'u'].flatMap((table) => [
        `UPDATE ${table} SET n = n + 1 WHERE id = ${5 + random.below(8)}`,
        `UPDATE ${table} SET shop = '${random.pick([...'aBc'])}', id = ${id++} ${some()}`,
        `DELETE FROM ${table} ${some()}`,
        `INSERT INTO ${table} VALUES ('${random.pick([...'aBc'])}', ${id++}, 0)`,
      ]);
      await sql(statements.join(';'));
      await feed.reopen();
    }
    await sql(`INSERT INTO u VALUES ('end', 0, 0)`);
    while (!rows.has('u end 0')) apply(await feed.read(5));
    const source = await sql(`SELECT 't' AS name, * FROM t UNION ALL SELECT 'u', * FROM u`);
    expect(rows).toEqual(new Map(source.map(({ name, shop, id, n }) => [`${name} ${shop} ${id}`, n])));
    expect(restarts).toBeGreaterThan(3);
  });

  test('a long snapshot moves to a newer transaction, and begins again if a large row moves behind it', async () => {
    const { sql, feed } = await following(LARGE, { snapshotSeconds: 0.000_001 });
    await feed.take(1);
    await sql('UPDATE t SET n = 1');
    expect(brief(await feed.take(2))).toEqual(['update 1 1 1', 'insert 2 2 1']);
    await sql('UPDATE t SET id = 0 WHERE id = 3');
    const changes = await feed.take(4);
    expect(brief(changes)).toEqual(['truncate', 'insert 0 0 1', 'insert 1 1 1', 'insert 2 2 1']);
    expect(changes[1].row.body).toHaveLength(9000);
  });

  test('a table that is rewritten under the snapshot is not taken for empty', async () => {
    const { sql, feed } = await following(`CREATE TABLE s (id int PRIMARY KEY); ${NUMBERS}`, { tables: ['s', 't'] });
    await feed.read(5);
    await sql('ALTER TABLE t ALTER n TYPE bigint');
    await expect(feed.read(5)).rejects.toMatchObject({ name: 'TransientError' });
    expect(await feed.take(3)).toHaveLength(3);
  });

  test('the snapshot gives way to DDL that waits for it', async () => {
    const { sql, feed } = await following(NUMBERS);
    await feed.take(1);
    await sql('ALTER TABLE t ADD colour text');
    expect((await feed.take(2)).map(({ row }) => row)).toEqual([2, 3].map((id) => ({ id, n: 0, colour: null })));
    expect(feed.warnings.join()).toContain('new column "colour"');
  });

  test('follows a partitioned table under its own name', async () => {
    const { sql, feed } = await following(`CREATE TABLE t (id int PRIMARY KEY, n int) PARTITION BY RANGE (id);
      CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (5); CREATE TABLE high PARTITION OF t DEFAULT;
      INSERT INTO t VALUES (1, 0)`);
    await feed.take(1);
    await sql('UPDATE t SET id = 7');
    expect(brief(await feed.take(2))).toEqual(['delete 1', 'insert 7 7 0']);
  });

  test('moves its slot only for what has committed, warns of a full one, and notices a gap', async () => {
    const { url, sql, feed } = await following(NUMBERS, { warnAtBytes: 2 ** 20 });
    await feed.take(3);
    const early = feed.position();
    await sql('INSERT INTO t SELECT n, 0 FROM generate_series(4, 30000) n');
    await sql('DELETE FROM t WHERE id = 1');
    await feed.take(29_998);
    await feed.reopen(early);
    expect(await feed.take(29_998)).toHaveLength(29_998);
    expect(feed.warnings.join()).toMatch(/holds \d+ MB of log/);
    feed.commit();
    await eventually(async () => (await listChangeFeeds(url))[0].behindBytes).toBeLessThan(2 ** 20);
    await feed.reopen(early);
    await expect(feed.take(1)).rejects.toThrow(/Those between are gone/);

    const [slot] = await listChangeFeeds(url);
    expect(slot.tables).toEqual(['t']);
    await sql('DROP TABLE t; CREATE TABLE t (id int PRIMARY KEY)');
    await expect(feed.take(1)).rejects.toThrow(/"t" was dropped/);
    await removeChangeFeed(url, slot.name);
    await expect(feed.take(1)).rejects.toThrow(/slot .* is gone/);
    await expect(removeChangeFeed(url, slot.name)).rejects.toThrow(/There is no change feed/);
  });

  test('refuses what it cannot follow, and leaves the source as it was', async () => {
    const { url, sql } = await server.create(`CREATE TABLE keyless (id int); CREATE VIEW seen AS SELECT 1;
      CREATE TABLE deferred (id int PRIMARY KEY DEFERRABLE); CREATE UNLOGGED TABLE unlogged (id int PRIMARY KEY);
      CREATE TABLE mute (id int PRIMARY KEY); ALTER TABLE mute REPLICA IDENTITY NOTHING`);
    const causes = {
      keyless: 'primary key',
      seen: 'view',
      deferred: 'deferrable',
      unlogged: 'UNLOGGED',
      mute: 'IDENTITY',
    };
    for (const [tables, cause] of Object.entries({ ...causes, mutes: 'no table "mutes"' })) {
      const feed = drive({ url, tables });
      await feed.reopen();
      await expect(feed.read(1)).rejects.toThrow(cause);
    }
    expect(await sql('SELECT pubname FROM pg_publication')).toEqual([]);
    expect(() => changeFeed({ url: 'sqlite:a.db', tables: 't' })).toThrow('reads from PostgreSQL');
  });
});
