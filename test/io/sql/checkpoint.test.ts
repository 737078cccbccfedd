import { sqlWriter } from 'batchyard';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../engine/io/sql/database.ts';
import { attempt, failureOf, mariadb, onEachDatabase, postgres, rowsWith, sqlite } from './targets.ts';

const TABLE = 'CREATE TABLE t (id int NOT NULL CHECK (id > 0))';
const lost = { name: 'OwnershipLostError' };

onEachDatabase((target) => {
  const start = async (ddl = TABLE) => {
    const db = await target.create(ddl);
    const writer = sqlWriter({ url: db.url, table: 't' });
    return { ...db, writer, first: await attempt(writer) };
  };

  test('the checkpoint commits with its rows, a restart finds it, and release deletes it', async () => {
    const { url, first, ids, column } = await start();
    expect(first.stored).toEqual({ seq: 0, state: null });
    await first.write(rowsWith(1, 2));
    await first.commit(rowsWith(3));
    await first.commit([]);
    await expect(first.write(rowsWith(4, -1))).rejects.toMatchObject({ name: 'DataError' });

    const writer = sqlWriter({ url, table: 't' });
    const second = await attempt(writer, { checkpointId: first.checkpointId, attempt: 2 });
    expect(second.stored).toEqual({ seq: 3, state: 'state 3' });
    expect(await ids()).toEqual([1, 2, 3]);
    await writer.database.release();
    expect(await column('SELECT id FROM batchyard_checkpoint')).toEqual([]);
  });

  test('once a successor has claimed, the earlier attempt can neither commit, claim nor release', async () => {
    const { url, writer, first, ids, column } = await start();
    await attempt(sqlWriter({ url, table: 't' }), { checkpointId: first.checkpointId, attempt: 2 });
    await expect(first.write(rowsWith(1))).rejects.toMatchObject(lost);
    await expect(first.commit(rowsWith(1))).rejects.toMatchObject(lost);
    await writer.database.release();
    await expect(first.claim()).rejects.toMatchObject(lost);
    expect(await ids()).toEqual([]);
    expect(await column('SELECT id FROM batchyard_checkpoint')).toHaveLength(1);
  });

  test("a claim also shuts out the same attempt's earlier connection", async () => {
    const { url, first } = await start();
    await attempt(sqlWriter({ url, table: 't' }), { checkpointId: first.checkpointId, attempt: 1 });
    await expect(first.commit(rowsWith(1))).rejects.toMatchObject(lost);
  });

  test('a chunk out of order is refused', async () => {
    const { writer, ids } = await start();
    await expect(writer.commit(rowsWith(1), { seq: 2, state: '' })).rejects.toMatchObject(lost);
    expect(await ids()).toEqual([]);
  });

  test('a large state that is not ASCII comes back unchanged', async () => {
    const { writer, first } = await start();
    const state = "é'\\王😀".repeat(40_000);
    await writer.commit([], { seq: 1, state });
    expect(await first.claim()).toEqual({ seq: 1, state });
  });

  test('six first claims at once all get their table, and a claim without `create` makes nothing', async () => {
    const { url, sql } = await target.create();
    const claim = (checkpointId, create) => {
      const database = openDatabase(url);
      onTestFinished(() => database.close());
      return database.claim({ checkpointId, attempt: 1, create });
    };
    expect(await claim('a', false)).toBeUndefined();
    await expect(sql('SELECT * FROM batchyard_checkpoint')).rejects.toThrow();
    const claims = await Promise.all([...'abcdef'].map((id) => claim(id, true)));
    expect(claims).toEqual(Array(6).fill({ seq: 0, state: null }));
    expect(await claim('z', false)).toBeUndefined();
  });

  test('a savepoint undoes only its own work', async () => {
    const { first, ids } = await start();
    await first.transaction(async ({ savepoint, write, tx }) => {
      await savepoint(() => write(rowsWith(1)));
      await expect(savepoint(() => write(rowsWith(2, -1)))).rejects.toMatchObject({ name: 'DataError' });
      await expect(savepoint(() => tx.insert('t', rowsWith(3, -1)))).rejects.toMatchObject({ itemIndex: undefined });
      await savepoint(() => write(rowsWith(4)));
    });
    expect(await ids()).toEqual([1, 4]);
  });

  test("a job's statements give rows and counts, and their values stay values", async () => {
    const { first, column } = await start('CREATE TABLE t (id int, note text)');
    const note = "'); DROP TABLE t; -- ? $1 \\";
    await first.transaction(async ({ tx }) => {
      await tx.sql`INSERT INTO t VALUES (${1}, ${note})`;
      expect(await tx.execute("INSERT INTO t VALUES (2, 'commit; end'); INSERT INTO t VALUES (3, '?')")).toBe(2);
      expect(await tx.sql`SELECT id, note FROM t WHERE note = ${note}`).toEqual([{ id: 1, note }]);
      tx.sql`DELETE FROM t WHERE id = ${3}`;
    });
    expect(await column('SELECT note FROM t ORDER BY id')).toEqual([note, 'commit; end']);
  });

  test('a swallowed or unawaited error fails the chunk', async () => {
    const { first, ids } = await start();
    const swallow = async ({ tx }) => {
      await tx.sql`INSERT INTO t VALUES (1)`;
      await tx.sql`INSERT INTO t VALUES (-1)`.catch(() => {});
      await tx.sql`INSERT INTO t VALUES (2)`.catch(() => {});
    };
    const forget = async ({ tx }) => void tx.sql`INSERT INTO t VALUES (-1)`;
    for (const work of [swallow, forget, (open) => open.savepoint(() => swallow(open))]) {
      const error = await failureOf(first.transaction(work));
      expect(error).toMatchObject({ name: 'FatalError', message: expect.stringContaining('caught the error') });
    }
    expect(await ids()).toEqual([]);
    expect((await first.claim()).seq).toBe(0);
  });

  test('a job may recover through a savepoint of its own', async () => {
    const { first, ids } = await start();
    await first.transaction(async ({ tx }) => {
      await tx.execute('SAVEPOINT mine');
      await tx.sql`INSERT INTO t VALUES (-1)`.catch(() => tx.execute('ROLLBACK TO SAVEPOINT mine'));
      await tx.sql`INSERT INTO t VALUES (1)`;
    });
    expect(await ids()).toEqual([1]);
  });

  test("a job cannot commit behind the checkpoint's back, or use a transaction that has ended", async () => {
    const { first, ids } = await start();
    for (const text of ['COMMIT', "/* ' */ commit", 'SELECT 1; COMMIT; BEGIN', 'ROLLBACK', 'BEGIN']) {
      const work = ({ tx }) => tx.sql`INSERT INTO t VALUES (1)`.then(() => tx.execute(text));
      await expect(first.transaction(work)).rejects.toThrow(/must commit together with the checkpoint/);
    }
    let kept: unknown;
    await first.transaction(({ tx }) => {
      kept = tx;
    });
    await expect(kept.sql`INSERT INTO t VALUES (1)`).rejects.toThrow(/has ended/);
    expect(await ids()).toEqual([]);
  });
});

onEachDatabase(
  (target) => {
    test('a claim ends the transaction of a frozen predecessor', async () => {
      const { url, ids } = await target.create(TABLE);
      const first = await attempt(sqlWriter({ url, table: 't' }));
      const frozen = first.transaction(async ({ write }) => {
        await write(rowsWith(1));
        const second = await attempt(sqlWriter({ url, table: 't' }), { checkpointId: first.checkpointId, attempt: 2 });
        expect(second.stored.seq).toBe(0);
        await second.write(rowsWith(2));
      });
      await expect(frozen).rejects.toMatchObject({ name: 'TransientError' });
      await expect(first.claim()).rejects.toMatchObject(lost);
      expect(await ids()).toEqual([2]);
    });

    test('without the right to create the checkpoint table, the error gives DDL that works', async () => {
      const db = await target.create(TABLE);
      const user = new URL(db.url).pathname.slice(1, 30);
      await db.sql(`CREATE USER ${user}${target === mariadb ? '@localhost' : ''}`);
      const grant = (table) =>
        db.sql(`GRANT SELECT, INSERT, UPDATE, DELETE ON ${table} TO ${user}${target === mariadb ? '@localhost' : ''}`);
      await grant('t');
      const url = Object.assign(new URL(db.url), { username: user }).href;

      const error = await failureOf(attempt(sqlWriter({ url, table: 't' })));
      expect(error.name).toBe('FatalError');
      await db.sql(error.message.split('\n').at(-1));
      await grant('batchyard_checkpoint');
      await (await attempt(sqlWriter({ url, table: 't' }))).commit(rowsWith(1));
      expect(await db.ids()).toEqual([1]);
    });
  },
  [postgres, mariadb],
);

onEachDatabase(
  (target) => {
    test('a deferred constraint fails the savepoint that broke it, and stays deferred', async () => {
      const { url, ids } = await target.create(
        'CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t (id) DEFERRABLE INITIALLY DEFERRED)',
      );
      const run = await attempt(sqlWriter({ url, table: 't' }));
      const orphan = [{ id: 9, parent: 7 }];
      await expect(run.write(orphan)).rejects.toMatchObject({ name: 'DataError' });
      await run.claim();
      await run.transaction(async ({ savepoint, write }) => {
        await savepoint(() => write(rowsWith(1)));
        await expect(savepoint(() => write(orphan))).rejects.toThrow(/foreign key/i);
        await savepoint(() => write([{ id: 2, parent: 3 }]).then(() => write(rowsWith(3))));
      });
      expect(await ids()).toEqual([1, 2, 3]);
    });
  },
  [sqlite, postgres],
);
