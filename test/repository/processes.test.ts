import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { hasPostgres } from '../support/postgres.ts';
import { freshRepositoryUrl, openForTest, scratchFolder } from '../support/repositories.ts';

/** Gives their exit codes. */
async function runTogether(count, ...args) {
  const script = new URL('./fixtures/counting-process.mjs', import.meta.url);
  const children = Array.from({ length: count }, () => fork(script, args));
  const exits = children.map(async (child) => (await once(child, 'exit'))[0]);
  await Promise.race([Promise.all(children.map((child) => once(child, 'message'))), ...exits]);
  for (const child of children) child.send('go');
  return Promise.all(exits);
}

describe('several hosts', () => {
  it('all make a SQLite repository, then read and write in transactions, and lose none', async () => {
    const url = await freshRepositoryUrl('sqlite');
    expect(await runTogether(4, scratchFolder(), url, '50')).toEqual([0, 0, 0, 0]);
    const { db } = await openForTest(url);
    expect(await db.jobInstance.count({ where: { job: 'counted' } })).toBe(200);
    expect(await db.$queryRaw`SELECT migration_name FROM _prisma_migrations`).toHaveLength(1);
  });

  it.skipIf(!hasPostgres)('all make a PostgreSQL repository, which is migrated once', async () => {
    const url = await freshRepositoryUrl('postgres');
    const [{ db }] = await Promise.all([1, 2, 3, 4, 5, 6].map(() => openForTest(url)));
    expect(await db.$queryRaw`SELECT migration_name FROM _prisma_migrations`).toHaveLength(1);
  });

  it.skipIf(!hasPgBouncer)('migrate through PgBouncer', async ({ onTestFinished }) => {
    const direct = await freshRepositoryUrl('postgres');
    const pooler = await startPgBouncer(direct);
    onTestFinished(() => pooler.stop());
    const repositories = await Promise.all([1, 2, 3, 4, 5, 6].map(() => openForTest(pooler.through(direct))));
    const created = repositories.map((repository, run) =>
      repository.transaction((db) => db.jobInstance.create({ data: { job: 'job', key: '', run } })),
    );
    expect(new Set((await Promise.all(created)).map(({ id }) => id)).size).toBe(6);
  });
});
