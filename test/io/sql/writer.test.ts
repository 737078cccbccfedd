import { inspect } from 'node:util';
import { sqlWriter } from 'batchyard';
import { expect, test } from 'vitest';
import { freePort } from '../../support/server-process.ts';
import { attempt, failureOf, mariadb, onEachDatabase, range, rowsWith } from './targets.ts';

onEachDatabase((target) => {
  const start = async (ddl, options = {}) => {
    const db = await target.create(ddl);
    return { ...db, run: await attempt(sqlWriter({ url: db.url, table: 't', ...options })) };
  };

  test('undefined is the default and null is NULL, however the rows of a chunk differ', async () => {
    const { run, sql } = await start("CREATE TABLE t (id int, a varchar(9) DEFAULT 'default', b text)");
    await run.commit([{ id: 1 }, { id: 2, a: null }, { b: '', id: 3, a: 'x' }, { id: 4, a: undefined, no: undefined }]);
    await run.commit([{ id: 5 }, { id: 6, b: 'y' }]);
    expect((await sql('SELECT a, b FROM t ORDER BY id')).map(Object.values)).toEqual([
      ['default', null],
      [null, null],
      ['x', ''],
      ['default', null],
      ['default', null],
      ['default', 'y'],
    ]);
  });

  test('an unknown table or column is fatal, and names the near miss', async () => {
    const { url, run } = await start('CREATE TABLE t (id int, total_cents int); CREATE TABLE sales (id int)');
    expect(await failureOf(run.write([{ id: 1 }, { id: 2, totalCents: 1 }]))).toMatchObject({
      name: 'FatalError',
      message: 'The table "t" has no column "totalCents". Did you mean "total_cents"?',
    });
    await expect(attempt(sqlWriter({ url, table: 'sale' }))).rejects.toThrow(
      /no table "sale" in .*Did you mean "sales"/,
    );
    await expect(run.write([[1]])).rejects.toThrow(/must be an object keyed by column/);
  });

  test('names are quoted, whatever they hold', async () => {
    const [table, column] = ['a.b "c" `d`?', "select); -- ' $1 ?"];
    const quote = (name) =>
      target === mariadb ? `\`${name.replaceAll('`', '``')}\`` : `"${name.replaceAll('"', '""')}"`;
    const db = await target.create(`CREATE TABLE ${quote(table)} (id int PRIMARY KEY, ${quote(column)} int)`);
    for (const [value, mode] of ['insert', 'upsert', 'update'].entries()) {
      await (await attempt(sqlWriter({ url: db.url, table: [table], mode }))).commit([{ id: 1, [column]: value }]);
      expect(await db.column(`SELECT ${quote(column)} FROM ${quote(table)}`)).toEqual([value]);
    }
  });

  test('a refusal names the constraint, the column and the value', async () => {
    const { run } = await start(
      'CREATE TABLE t (id int PRIMARY KEY, cents int, CONSTRAINT positive CHECK (cents >= 0))',
    );
    const error = await failureOf(run.write([{ id: 1, cents: -5 }]));
    expect(error).toMatchObject({ name: 'DataError', itemIndex: 0, cause: { code: expect.any(String) } });
    expect(error.message).toMatch(/"t" refused a row with cents = -5: .*positive/);
  });

  test('when the last of 5,000 rows is refused, nothing moves and the connection goes on', async () => {
    const { run, ids } = await start('CREATE TABLE t (id int PRIMARY KEY)');
    const error = await failureOf(run.commit(rowsWith(...range(1, 4999), 1)));
    // MariaDB does not say which row of a statement repeats a key.
    expect(error).toMatchObject({ name: 'DataError', itemIndex: target === mariadb ? undefined : 4999 });
    expect((await run.claim()).seq).toBe(0);
    await run.commit(rowsWith(7));
    expect(await ids()).toEqual([7]);
  });

  const PEOPLE = `CREATE TABLE t (id int PRIMARY KEY, name varchar(9), email varchar(9) UNIQUE);
    INSERT INTO t VALUES (1, 'one', 'a'), (2, 'two', 'b')`;
  const people = async (sql) => (await sql('SELECT * FROM t ORDER BY id')).map((row) => Object.values(row).join());

  test('an upsert applies items in order, and leaves alone what they do not mention', async () => {
    const { run, sql } = await start(PEOPLE, { mode: 'upsert' });
    await run.commit([
      { id: 1, name: 'uno' },
      { id: 3, name: 'x' },
      { id: 3, name: 'three' },
      { id: 2, email: null },
      { id: 1 },
    ]);
    expect(await people(sql)).toEqual(['1,uno,a', '2,two,', '3,three,']);
  });

  test('an upsert never overwrites a row that merely shares another unique value', async () => {
    const { run, sql } = await start(PEOPLE, { mode: 'upsert' });
    await expect(run.write([{ id: 9, name: 'nine', email: 'a' }])).rejects.toMatchObject({ name: 'DataError' });
    expect(await people(sql)).toEqual(['1,one,a', '2,two,b']);
  });

  test('an upsert needs a unique key', async () => {
    await expect(start(PEOPLE, { mode: 'upsert', key: 'name' })).rejects.toThrow(
      /needs a unique index on exactly \(name\)/,
    );
  });

  test('an update or delete refuses an item that matches no row, unless told to ignore it', async () => {
    const { url, run, sql } = await start(PEOPLE, { mode: 'update', key: 'email' });
    await run.commit([
      { email: 'a', name: 'uno' },
      { email: 'b', name: 'two' },
    ]);
    expect(
      await failureOf(
        run.write([
          { email: 'b', name: 'dos' },
          { email: 'z', name: '' },
        ]),
      ),
    ).toMatchObject({
      itemIndex: 1,
      message: `"t" has no row to update with email = 'z'.`,
    });
    await expect(run.write([{ name: 'x' }])).rejects.toThrow(/no value for the key "email"/);
    expect(await people(sql)).toEqual(['1,uno,a', '2,two,b']);

    const strict = await attempt(sqlWriter({ url, table: 't', mode: 'delete' }));
    await expect(strict.commit(rowsWith(1, 8))).rejects.toMatchObject({ itemIndex: 1 });
    const lenient = await attempt(sqlWriter({ url, table: 't', mode: 'delete', ifMissing: 'ignore' }));
    await lenient.commit([{ id: 8 }, { id: 2, name: 'anything' }]);
    expect(await people(sql)).toEqual(['1,uno,a']);
  });
});

test('a missing or unreadable URL is named as the cause', () => {
  expect(() => sqlWriter({ url: undefined, table: 't' })).toThrow(/URL is missing.*environment variable/);
  expect(() => sqlWriter({ url: 'sales.db', table: 't' })).toThrow(/sqlite:PATH/);
  expect(() => sqlWriter({ url: 'sqlite::memory:', table: 't' })).toThrow(/must be a file/);
});

test('no error shows a password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  for (const scheme of ['postgres', 'mysql']) {
    const refused = await failureOf(attempt(sqlWriter({ url: `${scheme}://me:sesame@${host}/db`, table: 't' })));
    expect(refused).toMatchObject({ name: 'TransientError', message: expect.stringContaining(`me@${host}/db`) });
    expect(inspect(refused, { depth: 9 })).not.toContain('sesame');
    for (const password of ['12/sesame', '12#sesame', '12?sesame', 'x/sesame']) {
      const error = await failureOf(
        (async () => sqlWriter({ url: `${scheme}://me:${password}@${host}/db`, table: 't' }))(),
      );
      expect(error.message).toContain('Percent-encode');
      expect(inspect(error, { depth: 9 })).not.toContain('sesame');
    }
  }
});
