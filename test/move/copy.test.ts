import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { expectCompleted, failureOf, onEachDatabase, postgres, range, sqlite } from '../io/sql/targets.ts';
import { startProxy } from '../support/proxy.ts';
import { mover } from './support.ts';

const PATIENT = { timeout: 20_000 };
const TABLE = 'CREATE TABLE t (id integer PRIMARY KEY, name varchar(20))';
const filled = (ids) => `${TABLE}; INSERT INTO t VALUES ${ids.map((id) => `(${id}, 'n${id}')`)}`;
const again = async ({ engine, route }, more) =>
  engine.result(await engine.operator.launch('copy-table', { parameters: { ...route, ...more }, next: true }));

onEachDatabase((database) => {
  test('chooses, renames and filters in partitions, and a refused row is skipped and replayed', async () => {
    const a = await database.create(filled(range(1, 30)));
    const b = await database.create('CREATE TABLE t (id integer PRIMARY KEY, label varchar(20), CHECK (id <> 7))');
    const { copy, engine } = await mover({ a, b });
    const where = "id <= 20 and name not in ('n3', 'it''s $1') and name is not null";
    const options = {
      columns: 'id,name as label',
      where,
      partitions: 3,
      chunkSize: 4,
      skipLimit: 1,
      verify: 'checksums',
    };
    const run = expectCompleted(await copy(options));
    expect(await b.ids()).toEqual(range(1, 20).filter((id) => id !== 3 && id !== 7));
    expect(run.skipped).toMatchObject([{ key: 'id = 7', record: { id: 7, name: 'n7' } }]);

    await engine.operator.correctSkipped(run.id, run.skipped[0].id, { id: 70, name: 'n7' });
    expectCompleted(await engine.result(await engine.operator.replay(run.id, { ids: [run.skipped[0].id] })));
    expect(await b.column('SELECT label FROM t WHERE id = 70')).toEqual(['n7']);
  });

  test('replace leaves the old rows until all new ones are there, and resumes', async () => {
    const a = await database.create(`${filled(range(1, 9))}; UPDATE t SET name = NULL WHERE id = 6`);
    const b = await database.create(filled([100]).replace('(20)', '(20) NOT NULL'));
    const { copy } = await mover({ a, b });
    expect((await copy({ mode: 'replace', chunkSize: 2 })).status).toBe('FAILED');
    expect(await b.ids()).toEqual([100]);
    await a.sql("UPDATE t SET name = 'six' WHERE id = 6");
    const run = expectCompleted(await copy({ mode: 'replace', chunkSize: 2 }));
    expect(run.steps.find(({ name }) => name === 'copy').readCount).toBe(5);
    expect(await b.ids()).toEqual(range(1, 9));

    await b.sql('CREATE TABLE child (id integer, FOREIGN KEY (id) REFERENCES t (id) ON DELETE CASCADE)');
    expect((await copy({ mode: 'replace', where: 'id > 1' })).failure.message).toContain(
      'rows of "child" may refer to it',
    );
  });

  test('an incremental copy takes ties and late commits, whatever lies in the future', async () => {
    const insert = (...rows) => `INSERT INTO t VALUES ${rows.map(([id, at]) => `(${id}, '${at}')`)}`;
    const a = await database.create(
      `CREATE TABLE t (id integer PRIMARY KEY, at ${database === postgres ? 'timestamptz' : 'datetime'});
       ${insert([1, '2020-01-01 09:00:00'], [2, '2020-01-01 10:00:00'], [3, '2999-01-01 00:00:00'])}`,
    );
    const b = await database.create();
    const both = await mover({ a, b });
    expectCompleted(await both.copy({ incremental: 'at', create: true }));
    await a.sql(insert([4, '2020-01-01 10:00:00'], [5, '2020-01-01 09:56:00'], [6, '2020-01-02 00:00:00']));
    const run = expectCompleted(await again(both, { incremental: 'at' }));
    expect(run.steps.find(({ name }) => name === 'copy').readCount).toBe(5);
    expect(await b.ids()).toEqual(range(1, 6));

    await b.sql('DELETE FROM t');
    expectCompleted(await again(both, { incremental: 'at' }));
    expect(await b.ids()).toEqual(range(1, 6));

    // The source is restored to an earlier time, and goes on from there.
    await a.sql(`DELETE FROM t WHERE id = 6; ${insert([7, '2020-01-01 11:00:00'])}`);
    expectCompleted(await again(both, { incremental: 'at' }));
    expect(await b.ids()).toEqual(range(1, 7));
  });
});

test('an incremental copy takes all rows once its connection leads to another database', async () => {
  const [first, second] = [await sqlite.create(filled([5000])), await sqlite.create(filled([1, 9000]))];
  const b = await sqlite.create(TABLE);
  for (const a of [first, second]) expectCompleted(await (await mover({ a, b })).copy({ incremental: 'id' }));
  expect(await b.ids()).toEqual([1, 5000, 9000]);
});

test('a table without a key is read by its first column, unless that repeats', async () => {
  const a = await sqlite.create("CREATE TABLE t (day TEXT, n INT); INSERT INTO t VALUES ('mon', 1), ('mon', 2)");
  const b = await sqlite.create();
  const { copy } = await mover({ a, b });
  expect((await copy({ create: true })).failure.message).toContain('several rows have day = mon');
  expectCompleted(await copy({ create: true, key: 'day,n' }));
  expect(await b.column('SELECT n FROM t')).toEqual([1, 2]);
});

test('verification finds rows that a trigger has removed or changed', async () => {
  const a = await sqlite.create(filled(range(1, 5)));
  const trigger = (action) =>
    `${TABLE}; CREATE TRIGGER x AFTER INSERT ON t WHEN new.id = 4 BEGIN ${action} WHERE id = 4; END`;
  const [b, c] = [
    await sqlite.create(trigger('DELETE FROM t')),
    await sqlite.create(trigger("UPDATE t SET name = ''")),
  ];
  const { copy } = await mover({ a, b, c });
  expect((await copy()).failure.message).toContain('Rows are missing. 5 rows were written');
  expect((await copy({ to: 'c', verify: 'checksums' })).failure.message).toContain('id = 4 differs in "name"');
});

test.skipIf(!postgres.installed)(
  'a preview warns of types, and shows the values that would be changed as refused',
  async () => {
    const a = await sqlite.create(
      `CREATE TABLE t (id INTEGER PRIMARY KEY, x REAL, y REAL, z TEXT); INSERT INTO t VALUES (1, 0.5, 1.25, ''), (2, 0.123456789012, 1, ''), (3, 1, 1.005, '')`,
    );
    const b = await postgres.create('CREATE TABLE t (id int PRIMARY KEY, x real, y numeric(9,2))');
    const { engine, route } = await mover({ a, b });
    const preview = (more) => engine.operator.preview('copy-table', { parameters: { ...route, ...more } });
    expect((await preview()).mapping.problems).toContainEqual(expect.stringContaining('has no column "z"'));
    const { mapping, records } = await preview({ columns: ['id', 'x', 'y'] });
    expect(mapping.columns.map(({ warnings }) => warnings.length)).toEqual([1, 1, 1, 0]);
    expect(records.map(({ error }) => error)).toEqual([
      null,
      expect.stringContaining('more digits than real'),
      expect.stringContaining('2 decimal places'),
    ]);
  },
);

test.skipIf(!postgres.installed)('with `round`, a preview shows the values that a run stores', async () => {
  const a = await postgres.create(`CREATE TABLE t (id int PRIMARY KEY, price numeric, n float8, at timestamp);
    INSERT INTO t VALUES (1, 12345678901234567.005, 2.5, '2027-12-31 23:59:59.96'), (2, -0.004, -2.5, '2027-01-01 10:00:00.14')`);
  const b = await postgres.create('CREATE TABLE t (id int PRIMARY KEY, price numeric(20,2), n int, at timestamp(1))');
  const { engine, route, copy } = await mover({ a, b });
  const { records } = await engine.operator.preview('copy-table', { parameters: { ...route, round: true } });
  expectCompleted(await copy({ round: true }));
  const stored = await b.sql(
    `SELECT id, price, n, to_char(at, 'YYYY-MM-DD"T"HH24:MI:SS.FF1') AS at FROM t ORDER BY id`,
  );
  expect(stored[0]).toEqual({ id: 1, price: '12345678901234567.01', n: 3, at: '2028-01-01T00:00:00.0' });
  expect(records.flatMap(({ after }) => after)).toEqual(stored);
});

test('takes no URL, no SQL and no read-only target, and names no URL', async () => {
  const a = await sqlite.create(filled([1]));
  const { copy } = await mover({ a: { ...a, readOnly: true }, b: await sqlite.create(TABLE) });
  expect((await failureOf(copy({ to: 'a' }))).message).toContain('"a" is read-only');
  expect((await failureOf(copy({ from: a.url }))).message).toContain('not a URL');
  for (const where of ['id = 1; DROP TABLE t', 'id = 1 or id = 2', 'id in (select 1)', 'id = 1 and', "name = 'a' --"])
    expect((await failureOf(copy({ where }))).message).toContain('Cannot read the filter');
  expect((await copy({ fromTable: 'tt' })).failure.message).toMatch(/^There is no table "tt" in the connection "a"/);
  expect((await copy({ from: 'b' })).failure.message).toBe('The source is the target.');
});

test.skipIf(!postgres.installed)(
  'a value that is too precise is refused, and a restart with `round` takes it',
  async () => {
    const table = (price, weight) => `CREATE TABLE t (id int PRIMARY KEY, price ${price}, weight ${weight})`;
    const a = await postgres.create(
      `${table('numeric', 'float8')}; INSERT INTO t VALUES (1, 1.5, 1), (2, 2.345, 0.123456789)`,
    );
    const b = await postgres.create(table('numeric(9, 2)', 'real'));
    const { copy } = await mover({ a, b });
    expect((await copy({ chunkSize: 1 })).failure?.message).toContain('set `round` to true');
    expect((await failureOf(copy({ round: true, verify: 'checksums' }))).message).toContain('Checksums would find');
    expectCompleted(await copy({ round: true }));
    expect(await b.column("SELECT price || ' ' || weight FROM t ORDER BY id")).toEqual(['1.50 1', '2.35 0.12345679']);
  },
);

test.skipIf(!postgres.installed).each([1, 2])(
  'waits for a source that is down as %i partitions begin',
  async (partitions) => {
    const a = await postgres.create(filled(range(1, 9)));
    const b = await postgres.create(TABLE);
    const proxy = await startProxy(a.url);
    onTestFinished(() => proxy.close());
    const { engine, route } = await mover({ a: proxy, b });
    // The step `prepare` has seen the source by the time that it counts the target's rows, and waits there.
    const locker = new pg.Client(b.url);
    await locker.connect();
    await locker.query('BEGIN; LOCK t');
    const launched = await engine.operator.launch('copy-table', { parameters: { ...route, partitions } });
    await expect
      .poll(() => b.column("SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 't'::regclass"), PATIENT)
      .toEqual([1]);
    const unblock = proxy.block();
    await locker.end();
    await expect.poll(() => proxy.turnedAway, PATIENT).toBeGreaterThan(0);
    unblock();
    expectCompleted(await engine.result(launched));
    expect(await b.ids()).toEqual(range(1, 9));
  },
);
