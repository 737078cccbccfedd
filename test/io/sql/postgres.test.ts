import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { sqlWriter } from 'batchyard';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../../support/pgbouncer.ts';
import { hasPostgres, queryPostgres, startPostgres } from '../../support/postgres.ts';
import { attempt, failureOf, postgres, range, rowsWith } from './targets.ts';

const TABLE = 'CREATE TABLE t (id int NOT NULL CHECK (id > 0), note text)';

async function start(ddl = TABLE, options = {}) {
  const db = await postgres.create(ddl);
  const writer = sqlWriter({ url: db.url, table: 't', ...options });
  return { ...db, writer, run: await attempt(writer) };
}

/** Stands between a client and the server, and can hold back what the client sends. */
async function startRelay(url) {
  const relay = { url: '', allowance: Number.POSITIVE_INFINITY, held: [], client: undefined, server: undefined };
  const listener = createServer((client) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    Object.assign(relay, { client, server });
    onTestFinished(() => void [client.destroy(), server.destroy()]);
    server.on('data', (data) => client.write(data)).on('close', () => client.destroy());
    client.on('error', () => {});
    client.on('data', (data) => {
      server.write(data.subarray(0, relay.allowance));
      if (data.length > relay.allowance) relay.held.push(data.subarray(relay.allowance));
      relay.allowance = Math.max(0, relay.allowance - data.length);
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => void listener.close());
  relay.url = Object.assign(new URL(url), { port: listener.address().port }).href;
  return relay;
}

const IGNORING_CASE = `CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false)`;

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  test.each([
    ['int', 7, 7n],
    ['int', 7, '07'],
    ['numeric', '7.0', '7'],
    ['text COLLATE loose', 'a', 'A'],
  ])('of many upserts, the last one wins where a key of %s comes as %o and %o', async (type, first, second) => {
    const ddl = `${IGNORING_CASE}; CREATE TABLE t (id ${type} PRIMARY KEY, place int)`;
    const { run, column } = await start(ddl, { mode: 'upsert' });
    const ids = [...range(100, 149), first, second, ...range(150, 199)];
    await run.commit(ids.map((id, place) => ({ id, place })));
    expect(await column('SELECT place FROM t ORDER BY place')).toEqual(range(0, 101).filter((place) => place !== 50));
  });

  test('a refused row is traced through the several COPYs of a chunk', async () => {
    const { run } = await start();
    const rows = rowsWith(...range(1, 1000)).with(876, { id: -1 });
    expect(await failureOf(run.commit(rows))).toMatchObject({ name: 'DataError', itemIndex: 876 });
  });

  test('when a chunk in flight fails, none after it commits', async () => {
    const { writer, run, ids } = await start();
    expect(writer.chunksInFlight).toBeGreaterThan(1);
    const results = await Promise.allSettled([1, -2, 3, 4].map((id) => run.commit(rowsWith(id))));
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'rejected']);
    expect(await run.claim()).toEqual({ seq: 1, state: 'state 1' });
    expect(await ids()).toEqual([1]);
  });

  test('a claim frees the lock of a predecessor that froze in the middle of a COPY', async () => {
    const { url, column, ids } = await postgres.create(TABLE);
    const relay = await startRelay(url);
    const first = await attempt(sqlWriter({ url: relay.url, table: 't' }));
    relay.allowance = 5000;
    const frozen = failureOf(first.commit(rowsWith(...range(1, 5000))));
    const copying = `SELECT application_name FROM pg_stat_activity WHERE query LIKE 'COPY%' AND datname = current_database()`;
    await vi.waitFor(async () => expect(await column(copying)).toEqual([`batchyard ${first.checkpointId} 1`]), 20_000);

    const second = await attempt(sqlWriter({ url, table: 't' }), { checkpointId: first.checkpointId, attempt: 2 });
    await second.commit(rowsWith(7));
    expect((await frozen).name).toBe('TransientError');
    expect(await ids()).toEqual([7]);
  });

  test('a chunk that reaches the server after its connection was given up does not commit', async () => {
    const { url, ids } = await postgres.create(TABLE);
    const relay = await startRelay(url);
    const run = await attempt(sqlWriter({ url: relay.url, table: 't' }));
    relay.allowance = 0;
    const cut = failureOf(run.commit(rowsWith(1)));
    await vi.waitFor(() => expect(relay.held).not.toEqual([]));
    const { client, server } = relay;
    client.destroy();
    expect((await cut).name).toBe('TransientError');

    relay.allowance = Number.POSITIVE_INFINITY;
    expect((await run.claim()).seq).toBe(0);
    server.end(Buffer.concat(relay.held));
    await once(server, 'close');
    await run.commit(rowsWith(2));
    expect(await ids()).toEqual([2]);
  });

  test('a connection that is ended while idle is a transient fault', async () => {
    const { run, sql, ids } = await start();
    await sql(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    await expect(run.commit(rowsWith(1))).rejects.toMatchObject({ name: 'TransientError' });
    await run.claim();
    await run.commit(rowsWith(1));
    expect(await ids()).toEqual([1]);
  });

  test('a crash keeps every commit, also where synchronous_commit is off', async () => {
    const server = await startPostgres({
      fsync: false,
      settings: { synchronous_commit: 'off', wal_writer_delay: '10s' },
    });
    onTestFinished(() => server.stop());
    await queryPostgres(server.url, TABLE);
    const run = await attempt(sqlWriter({ url: server.url, table: 't' }));
    await run.commit(rowsWith(1));
    await run.write(rowsWith(2));
    await server.crash();
    await expect(run.write(rowsWith(3))).rejects.toMatchObject({ name: 'TransientError' });
    expect((await run.claim()).seq).toBe(2);
    expect(await queryPostgres(server.url, 'SELECT id FROM t')).toEqual(rowsWith(1, 2));
  });

  test('a NUL or an unreadable value names its row and column, and the connection goes on', async () => {
    const { run, ids } = await start('CREATE TABLE t (id int, note text, day date)');
    for (const [bad, message] of [
      [{ note: 'a\0b' }, /"note".*NUL/],
      [{ day: '2026-02-30' }, /day = '2026-02-30'/],
    ]) {
      const error = await failureOf(run.write([...range(1, 4999).map((id) => ({ id, note: 'a\nb' })), bad]));
      expect(error).toMatchObject({ name: 'DataError', itemIndex: 4999, message: expect.stringMatching(message) });
    }
    await expect(run.transaction(({ write }) => write(rowsWith(1)).then(() => JSON.parse('')))).rejects.toThrow();
    await expect(run.transaction(({ tx }) => tx.query('COPY t FROM STDIN'))).rejects.toThrow(/tx.insert/);
    await run.write(rowsWith(2));
    expect(await ids()).toEqual([2]);
  });

  test('an UNLOGGED table is refused, also as a partition, under a view or in a statement', async () => {
    const { url, ids } = await postgres.create(`CREATE TABLE parts (id int) PARTITION BY LIST (id);
      CREATE UNLOGGED TABLE t PARTITION OF parts DEFAULT; CREATE VIEW v AS SELECT * FROM parts`);
    for (const table of ['t', 'parts', 'v']) {
      await expect(attempt(sqlWriter({ url, table }))).rejects.toThrow(/"t" is UNLOGGED.*exactlyOnce: false/);
    }
    const own = await attempt(sqlWriter({ url, write: (items, tx) => tx.insert('t', items) }));
    await expect(own.write(rowsWith(1))).rejects.toThrow(/UNLOGGED/);
    await (await attempt(sqlWriter({ url, table: 't', exactlyOnce: false }))).commit(rowsWith(2));
    expect(await ids()).toEqual([2]);
  });

  test('views, rules, row-level security and GENERATED ALWAYS behave as they do for INSERT', async () => {
    const db = await postgres.create(`CREATE TABLE t (id int, note text DEFAULT 'default');
      CREATE VIEW v AS SELECT * FROM t;
      CREATE TABLE ruled (id int); CREATE RULE r AS ON INSERT TO ruled DO INSTEAD INSERT INTO t (id) VALUES (NEW.id);
      CREATE TABLE always (id int GENERATED ALWAYS AS IDENTITY);
      ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (true)`);
    const write = async (url, table, items) => (await attempt(sqlWriter({ url, table }))).commit(items);
    await write(db.url, 'v', [{ id: 1 }, { id: 2, note: 'given' }]);
    await write(db.url, 'ruled', rowsWith(3));
    await expect(write(db.url, 'always', rowsWith(4))).rejects.toThrow(/cannot insert a non-DEFAULT value/);

    const username = new URL(db.url).pathname.slice(1);
    await db.sql(`CREATE USER ${username}; GRANT ALL ON t, batchyard_checkpoint TO ${username}`);
    await write(Object.assign(new URL(db.url), { username }).href, 't', rowsWith(5));
    expect(await db.column('SELECT id || note FROM t ORDER BY id')).toEqual([
      '1default',
      '2given',
      '3default',
      '5default',
    ]);
  });

  test('a schema comes from the name or the URL, and a job may change the search path', async () => {
    const { url, ids } = await postgres.create('CREATE SCHEMA "My"; CREATE TABLE "My".t (id int)');
    await (await attempt(sqlWriter({ url: `${url}?schema=My`, table: 't' }))).commit(rowsWith(1));
    const run = await attempt(sqlWriter({ url, table: 'My.t' }));
    await run.transaction(({ tx, write }) =>
      tx.execute('SET LOCAL search_path = pg_temp').then(() => write(rowsWith(2))),
    );
    expect(await ids('"My".t')).toEqual([1, 2]);
  });

  test('words in bodies, strings and comments are not taken for a COMMIT', async () => {
    const { run, ids } = await start();
    await run.transaction(({ tx }) =>
      tx.execute(`DO $x$ BEGIN PERFORM 1; END $x$; /* a /* nested */ ; commit */ SELECT E'\\'; commit', 1 AS "a; end";
        CREATE FUNCTION f() RETURNS void LANGUAGE sql BEGIN ATOMIC INSERT INTO t VALUES (1); END; SELECT f() -- ; end`),
    );
    await expect(run.transaction(({ tx }) => tx.execute(`SELECT '\\'; END; --'`))).rejects.toThrow(/cannot run END/);
    expect(await ids()).toEqual([1]);
  });
});

describe.skipIf(!hasPgBouncer)('PgBouncer in transaction mode', () => {
  test('writers that share few backends commit one chunk at a time, survive refusals, and are fenced', async () => {
    const db = await postgres.create(TABLE);
    const pooler = await startPgBouncer(db.url, { poolSize: 2 });
    onTestFinished(() => pooler.stop());
    const url = pooler.through(db.url);

    await Promise.all(
      [0, 100, 200].map(async (base) => {
        const writer = sqlWriter({ url, table: 't' });
        const run = await attempt(writer);
        expect(writer.chunksInFlight).toBe(1);
        for (const id of range(base + 1, base + 10)) {
          await expect(run.commit(rowsWith(id, -1, ...range(1, 3000)))).rejects.toMatchObject({ itemIndex: 1 });
          await run.claim();
          await run.commit(rowsWith(id));
        }
      }),
    );
    expect(await db.ids()).toEqual([...range(1, 10), ...range(101, 110), ...range(201, 210)]);

    const first = await attempt(sqlWriter({ url, table: 't' }));
    const successor = () => attempt(sqlWriter({ url, table: 't' }), { checkpointId: first.checkpointId, attempt: 2 });
    await expect(first.transaction(({ write }) => write(rowsWith(999)).then(successor))).rejects.toThrow(/Lost/);
    expect(await db.ids()).not.toContain(999);
  });
});
