import { readFileSync } from 'node:fs';
import { prismaReader, prismaWriter } from 'batchyard';
import { checkReader, checkWriter } from 'batchyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { missingSql } from '../../scripts/prisma/schema-engine.ts';
import { prismaClientFor } from '../support/prisma-client.ts';
import { read } from './files/support.ts';
import { expectCompleted, jobOf, onEachDatabase, range, readAll } from './sql/targets.ts';

const MODELS = `model Sale {
  id     Int     @id
  region String
  note   String?
  @@map("sales")
}`;
const SALES = range(1, 7).map((id) => ({ id, region: id % 2 ? 'N' : 'S', note: null }));

onEachDatabase(({ name, create }) => {
  /** The table has no key of its own, so that a row which is written twice shows. */
  async function shop(data = []) {
    const target = await create('CREATE TABLE sales (id int CHECK (id < 100), region varchar(5), note text)');
    const client = await prismaClientFor(MODELS, target.url);
    onTestFinished(() => client.$disconnect());
    await client.sale.createMany({ data });
    const writer = async (write, items = SALES, options = {}) =>
      jobOf((step) => [
        step
          .chunk('write', { size: 4, retry: { delaySeconds: 0 }, ...options })
          .read(() => items)
          .write(() => prismaWriter({ client, write })),
      ]).then(({ run }) => run());
    return { ...target, client, writer, ids: () => target.ids('sales') };
  }
  const createMany = (data, tx) => tx.sale.createMany({ data });

  test('the reader keeps the contract on a composite key', async () => {
    const { client } = await shop(SALES);
    const reader = () => prismaReader({ model: client.sale, key: ['region', 'id'], pageSize: 2 });
    await checkReader({ reader, items: [1, 3, 5, 7, 2, 4, 6].map((id) => SALES[id - 1]) });
  });

  test('the reader goes on from a position that 0.1.0 stored', async () => {
    const { client } = await shop(SALES);
    const reader = prismaReader({ model: client.sale, key: ['region', 'id'] });
    const from = { after: { region: 'N', id: 5 }, upTo: { region: 'S', id: 4 }, rows: 3, share: 6 };
    expect((await read(reader, { from })).items.map(({ id }) => id)).toEqual([7, 2, 4]);
  });

  test('the reader refuses a key that repeats or is null, and a `find` that ignores its page', async () => {
    const { client } = await shop(SALES);
    const refusal = async (options) => (await readAll(() => prismaReader({ model: client.sale, ...options }))).message;
    expect(await refusal({ key: 'region' })).toContain('several rows have region = N');
    expect(await refusal({ key: 'note' })).toContain('null in some rows');
    expect(await refusal({ pageSize: 2, find: (page) => client.sale.findMany({ ...page, where: {} }) })).toContain(
      'came again',
    );
  });

  test('the writer keeps the contract', async () => {
    const { client, sql, ids } = await shop();
    const target = async () => {
      await sql('DELETE FROM sales');
      return { writer: () => prismaWriter({ client, write: createMany }), contents: ids };
    };
    await checkWriter({ items: SALES, target, contents: range(1, 7) });
  });

  // The schema engine that runs without a download knows no MySQL.
  test.skipIf(name === 'MariaDB')(
    "the writer takes the checkpoint table that Prisma makes of the manual's model",
    async () => {
      const { url, sql, writer, ids } = await shop();
      const provider = name === 'SQLite' ? 'sqlite' : 'postgresql';
      const [, model] = /```prisma\n(.*?)```/s.exec(
        readFileSync(new URL('../../docs/databases.md', import.meta.url), 'utf8'),
      );
      const schema = `datasource db {\nprovider = "${provider}"\n}\n${model}`;
      await sql(await missingSql({ provider, migrations: [], schema, serverUrl: url }));
      expect(
        (
          await writer((items, tx) =>
            createMany(
              items.map((sale) => ({ ...sale, id: sale.id * 20 })),
              tx,
            ),
          )
        ).status,
      ).toBe('FAILED');
      expect(await sql('SELECT id FROM batchyard_checkpoint WHERE seq = 1')).toHaveLength(1);
      expect(await ids()).toEqual([20, 40, 60, 80]);
    },
  );

  test('partitions read and write through one client at once', async () => {
    const { client, ids } = await shop(SALES);
    const { run } = await jobOf((step) => [
      step
        .chunk('copy', { size: 1, partition: 3 })
        .read(() => prismaReader({ model: client.sale, key: ['region', 'id'], where: { id: { lt: 10 } }, pageSize: 2 }))
        .process((sale) => ({ ...sale, id: sale.id + 10 }))
        .write(() => prismaWriter({ client, write: createMany })),
    ]);
    expectCompleted(await run());
    expect(await ids()).toEqual([...range(1, 7), ...range(11, 17)]);
  });

  test('a record that the database or the client refuses is skipped', async () => {
    const { writer, ids } = await shop();
    const items = [SALES[0], { id: 100, region: 'N' }, { id: 'x', region: 'N' }, SALES[1]];
    const { skipped } = expectCompleted(await writer(createMany, items, { skip: { limit: 2 } }));
    expect(skipped.map(({ content }) => JSON.parse(content).id)).toEqual([100, 'x']);
    expect(await ids()).toEqual([1, 2]);
  });

  test('a swallowed error and a COMMIT each fail the step, and leave nothing', async () => {
    const { writer, ids } = await shop();
    const after = (misdeed) => writer((items, tx) => createMany(items, tx).then(() => misdeed(tx)));
    const swallowed = await after((tx) => createMany([{ id: 100, region: 'N' }], tx).catch(() => {}));
    expect(swallowed.failure.message).toContain('caught the error');
    expect((await after((tx) => tx.$executeRaw`COMMIT`)).status).toBe('FAILED');
    expect((await after((tx) => tx.$executeRaw`TRUNCATE sales`)).status).toBe(
      name === 'PostgreSQL' ? 'COMPLETED' : 'FAILED',
    );
    expect(await ids()).toEqual([]);
  });

  test.skipIf(name === 'SQLite')(
    'a connection that is ended in mid-chunk costs no record and doubles none',
    async () => {
      const { writer, ids, sql } = await shop();
      let calls = 0;
      const result = await writer(async (items, tx) => {
        await createMany(items, tx);
        if (++calls !== 2) return;
        const [{ id }] = await tx.$queryRawUnsafe(
          `SELECT ${name === 'MariaDB' ? 'connection_id' : 'pg_backend_pid'}() AS id`,
        );
        await sql(name === 'MariaDB' ? `KILL ${id}` : `SELECT pg_terminate_backend(${id}, 5000)`);
      });
      expectCompleted(result);
      expect([calls, await ids()]).toEqual([3, range(1, 7)]);
    },
  );

  test.skipIf(name === 'SQLite')('a table that cannot keep its rows with the checkpoint is refused', async () => {
    const { writer, sql } = await shop();
    await sql(`ALTER TABLE sales ${name === 'MariaDB' ? 'ENGINE = MyISAM' : 'SET UNLOGGED'}`);
    expect((await writer(createMany)).failure.message).toContain('cannot be written exactly once');
  });
});
