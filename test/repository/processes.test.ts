import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { freshRepositoryUrl, openForTest, repositoryKinds } from '../support/repositories.ts';

/** Gives their exit codes. */
async function runTogether(count, ...args) {
  const script = new URL('./fixtures/counting-process.ts', import.meta.url);
  const children = Array.from({ length: count }, () => fork(script, args, { execArgv: ['--import', 'jiti/register'] }));
  const exits = children.map(async (child) => (await once(child, 'exit'))[0]);
  await Promise.race([Promise.all(children.map((child) => once(child, 'message'))), ...exits]);
  for (const child of children) child.send('go');
  return Promise.all(exits);
}

describe('several processes', () => {
  it.each(repositoryKinds)('all open a repository that does not exist yet, on %s', async (kind) => {
    const url = await freshRepositoryUrl(kind);
    expect(await runTogether(6, url)).toEqual([0, 0, 0, 0, 0, 0]);
    const { db } = await openForTest(url);
    expect(await db.jobInstance.count()).toBe(6);
    expect(await db.$queryRaw`SELECT migration_name FROM _prisma_migrations`).toHaveLength(1);
  });

  it('read and then write in SQLite transactions, and lose none', async () => {
    const url = await freshRepositoryUrl('sqlite');
    expect(await runTogether(3, url, '100')).toEqual([0, 0, 0]);
    const { db } = await openForTest(url);
    expect(await db.jobInstance.count({ where: { job: 'counted' } })).toBe(300);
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
