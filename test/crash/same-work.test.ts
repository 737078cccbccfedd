import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvWriter, defineJob, FatalError } from 'batchyard';
import { expect, test } from 'vitest';
import { freshRepositoryUrl, scratchFolder } from '../support/repositories.ts';
import { engineFor, GOOD, loadJob } from './load.ts';
import { freshTarget, querySqlite } from './stage.ts';

test('a restart refuses a target that was restored from a backup, and goes on from it when told to', async () => {
  const target = await freshTarget('sqlite');
  const [path, backup] = [target.url.slice('sqlite:'.length), join(scratchFolder(), 'backup.db')];
  const failures = new Set([250, 850]);
  const engine = await engineFor(
    loadJob(target.url, (id) => {
      if (failures.delete(id)) throw new FatalError('Not now.');
    }),
  );
  const first = await engine.run('load');
  querySqlite(path, `VACUUM INTO '${backup}'`);
  const second = await engine.restart(first);
  copyFileSync(backup, path);

  const refused = await engine.restart(second);
  expect(refused.failure).toMatchObject({ kind: 'target-changed', message: expect.stringContaining('only 2') });
  const accepted = await engine.restart(refused, { acceptChangedTarget: true });
  expect(accepted.reconciliation).toMatchObject([{ readCount: 1000, writeCount: 998, processSkipCount: 2 }]);
  expect(await target.ids()).toEqual(GOOD);
});

test("a restart says that the job's steps have changed, and passes over those that completed", async () => {
  const databaseUrl = await freshRepositoryUrl('sqlite');
  const withSteps = (...names: string[]) =>
    defineJob({
      name: 'changing',
      steps: (step) =>
        names.map((name) => step.tasklet(name, () => (name === 'old' ? Promise.reject(new Error()) : undefined))),
    });
  await (await engineFor(withSteps('first', 'old'), databaseUrl)).run('changing');
  const { status, notices, steps } = await (await engineFor(withSteps('first', 'new'), databaseUrl)).run('changing');
  expect(notices).toEqual([expect.stringContaining('added "new"; removed "old"')]);
  expect([status, steps.map(({ name }) => name)]).toEqual(['COMPLETED', ['new']]);
});

test('two live executions on one path are refused, and the path is free once the first has ended', async () => {
  const path = join(scratchFolder(), 'out.csv');
  const databaseUrl = await freshRepositoryUrl('sqlite');
  const writing = (name: string, read: () => AsyncIterable<object> | object[]) =>
    defineJob({
      name,
      steps: (step) => [
        step
          .chunk('write')
          .read(read)
          .write(() => csvWriter(path)),
      ],
    });
  const other = await engineFor(
    writing('second', () => [{ from: 'second' }]),
    databaseUrl,
  );
  let refused: Awaited<ReturnType<typeof other.run>>;
  const first = writing('first', async function* () {
    refused = await other.run('second');
    yield { from: 'first' };
  });

  const { id, status } = await (await engineFor(first, databaseUrl)).run('first');
  expect([status, refused.failure?.message]).toEqual([
    'COMPLETED',
    expect.stringContaining(`Execution ${id} is using ${path}`),
  ]);
  expect((await other.restart(refused)).status).toBe('COMPLETED');
});
