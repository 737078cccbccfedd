import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { repositoryKinds } from '../support/repositories.ts';
import { freshHistory } from './history.ts';

it.each(repositoryKinds)('a page takes the same few queries however much it shows, on %s', async (kind) => {
  const { explorer, addExecution, addStep, addSkips, addLogs } = await freshHistory(kind);
  const run = await addExecution({ steps: [{ partitionCount: 30 }] });
  const stepId = run.steps[0].id;
  let newest = run;

  async function grow(job) {
    for (const status of ['COMPLETED', 'FAILED', 'STOPPED', 'STARTED']) {
      const fields = { status, cause: job, parameters: { day: 1 }, steps: [{}] };
      await addExecution({ ...fields, job });
      await addExecution(fields);
    }
    newest = await addExecution({ after: newest, steps: [{}] });
    const partition = await addStep(run, { parentId: stepId, checkpointSeq: 1 });
    await addSkips(partition, job, [1], { replayInstanceId: newest.instanceId });
    await addLogs(run, [{ message: job }]);
  }

  const pages = {
    overview: () => explorer.overview(),
    jobs: () => explorer.jobs(),
    job: () => explorer.job('sales'),
    history: () => explorer.jobHistory('sales'),
    instances: () => explorer.instances('sales'),
    executions: () => explorer.executions(),
    filtered: () => explorer.executions({ parameter: 'day=1', status: ['FAILED'] }),
    execution: () => explorer.execution(run.id),
    step: () => explorer.step(newest.id, newest.steps[0].id),
    partitions: () => explorer.partitions(run.id, stepId),
    logs: () => explorer.logs(run.id),
    groups: () => explorer.skipGroups(run.id),
    skipped: () => explorer.skipped(run.id),
  };
  const driver = kind === 'sqlite' ? vi.spyOn(Database.prototype, 'prepare') : vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => driver.mockRestore());

  async function queriesByPage() {
    const counts = {};
    for (const [name, show] of Object.entries(pages)) {
      driver.mockClear();
      await show();
      counts[name] = driver.mock.calls.length;
    }
    return counts;
  }

  await grow('first');
  const few = await queriesByPage();
  for (const job of 'abcdefghij') await grow(job);
  expect(await queriesByPage()).toEqual(few);
  expect(Math.min(...Object.values(few))).toBeGreaterThan(0);
  expect(Math.max(...Object.values(few))).toBeLessThanOrEqual(8);
});
