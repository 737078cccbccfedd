import { describe, expect, it } from 'vitest';
import { unusualAbout } from '../../engine/repository/unusual.ts';
import { Instance } from '../../engine/views/execution.ts';
import { Job, JobHistory } from '../../engine/views/job.ts';
import { Overview } from '../../engine/views/overview.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { everyItem, freshHistory, graph, idsOf, minute } from './history.ts';

const definition = {
  name: 'sales',
  description: null,
  parameters: [],
  graph,
  restartable: true,
  autoRestarts: 0,
  remote: false,
  maxConcurrentRuns: null,
  schedules: [],
};
const registered = [
  { name: 'sales', file: 'jobs/sales.ts', definition, problem: null },
  { name: 'typo', file: 'jobs/typo.ts', definition: null, problem: 'Unexpected token' },
];

describe.each(repositoryKinds)('jobs on %s', (kind) => {
  it('come from the files and from the history, with their last runs', async () => {
    const { explorer, addExecution } = await freshHistory(kind, registered);
    const retired = await addExecution({ job: 'retired', readCount: 2 ** 40 });
    const runs = [];
    for (let count = 0; count < 21; count++) runs.unshift(await addExecution());
    runs.unshift(await addExecution({ status: 'STARTED', steps: [{ readCount: 5, readSkipCount: 1 }] }));

    const { items } = await explorer.jobs();
    expect(items.map((job) => Job.parse(job))).toMatchObject([
      { name: 'retired', state: 'history-only', recent: [{ id: retired.id, durationMs: 1000, readCount: 2 ** 40 }] },
      { name: 'sales', state: 'ready', definition },
      { name: 'typo', state: 'broken', problem: 'Unexpected token', recent: [] },
    ]);
    expect(idsOf(items[1].recent)).toEqual(idsOf(runs.slice(0, 20)));
    expect(items[1].recent[0]).toMatchObject({ durationMs: null, readCount: 5, skipCount: 1 });
    for (const job of items) expect(await explorer.job(job.name)).toEqual(job);
    await expect(explorer.job('sale')).rejects.toThrow('Did you mean "sales"?');
  });

  it('have instances, and statistics of the steps that completed', async () => {
    const { explorer, addExecution } = await freshHistory(kind, registered);
    for (const ms of [1000, 2000, 6000]) await addExecution({ steps: [{ ms }, { name: 'announce' }] });
    const failed = await addExecution({ status: 'FAILED', parameters: { day: '1', input: 'a' }, steps: [{ ms: 5 }] });
    const restarted = await addExecution({ after: failed, steps: [{ name: 'announce' }] });

    await addExecution({ replayOfId: 1, steps: [{ ms: 3 }] });

    const history = JobHistory.parse(await explorer.jobHistory('sales'));
    expect(history.runs[1].steps).toMatchObject([{ name: 'load', status: 'FAILED', durationMs: 5 }]);
    expect(history.steps).toMatchObject([
      { name: 'load', runs: 4, failures: 1, durationMs: { min: 1000, median: 2000, mean: 3000, max: 6000 } },
      { name: 'announce', runs: 4, failures: 0, recordsPerSecond: null },
    ]);
    const instances = (await everyItem((page) => explorer.instances('sales', page))).map((item) =>
      Instance.parse(item),
    );
    expect(idsOf(instances)).toEqual([5, 4, 3, 2, 1]);
    expect(instances[0].replayOfId).toBe(1);
    expect(instances[1].parameters).toEqual({ day: '1' });
    expect(idsOf(instances[1].attempts)).toEqual([failed.id, restarted.id]);
  });

  it('show on the overview while they run, wait or stay failed', async () => {
    const { db, explorer, addExecution } = await freshHistory(kind, registered);
    const fail = (job, cause) => addExecution({ job, cause, status: 'FAILED' });
    const first = await fail('sales', 'No file');
    await addExecution({ after: await fail('sales', 'No file') });
    const other = await fail('stock', 'No file');
    const again = await fail('sales', 'No file');
    const running = await addExecution({ after: await fail('sales', 'Mended'), status: 'STARTED' });
    const stopped = await addExecution({ after: await addExecution({ status: 'STOPPED' }), status: 'STOPPED' });
    const hour = new Date(new Date().setUTCMinutes(0, 0, 0));
    await db.hourlyOutcome.createMany({
      data: [
        { hour, job: 'sales', status: 'FAILED', count: 2 },
        { hour, job: 'stock', status: 'FAILED', count: 1 },
        { hour, job: 'stock', status: 'COMPLETED', count: 4 },
        { hour: new Date(0), job: 'stock', status: 'COMPLETED', count: 9 },
      ],
    });

    expect(Overview.parse(await explorer.overview())).toMatchObject({
      failures: [
        { job: 'sales', cause: 'No file', count: 2, newest: { id: again.id } },
        { job: 'stock', cause: 'No file', count: 1, newest: { id: other.id } },
      ],
      running: [{ id: running.id }],
      stopped: [{ id: stopped.id }],
      outcomes: [{ hour: hour.toISOString(), completed: 4, failed: 3, stopped: 0 }],
      brokenJobs: [{ name: 'typo', problem: 'Unexpected token' }],
    });
    const alike = async (id, within) => idsOf((await explorer.executions({ sameCauseAs: id }, within)).items);
    expect(await alike(again.id)).toEqual([again.id, first.id]);
    expect(await alike(again.id, ['stock'])).toEqual([]);
    expect(await alike(running.id)).toEqual([]);
    const nothing = {
      failures: [],
      running: [],
      waiting: [],
      waitingCount: 0,
      stopped: [],
      outcomes: [],
      brokenJobs: [],
    };
    expect(await explorer.overview([])).toEqual(nothing);
    expect(await explorer.overview(['stock'])).toMatchObject({
      ...nothing,
      failures: [{ job: 'stock' }],
      outcomes: [{ completed: 4, failed: 1 }],
    });
  });

  it('have a run marked only when it is far from a steady past', async () => {
    const { db, addExecution } = await freshHistory(kind);
    let jobs = 0;
    async function marks(...runs) {
      const job = `job ${jobs++}`;
      let last: unknown;
      for (const [place, { ms = 60_000, ...run }] of runs.entries()) {
        const createdAt = minute(place);
        last = await addExecution({ job, createdAt, endedAt: new Date(createdAt.getTime() + ms), ...run });
      }
      return unusualAbout(db, last);
    }
    const reading = (...counts) => counts.map((readCount) => ({ readCount }));
    const steady = reading(1000, 1100, 900, 1_000_000, 1050, 950, 1000);

    expect(await marks(...steady, { readCount: 0 })).toEqual(['Read 0 records, against the usual 1,000']);
    expect(await marks(...steady, { readCount: 1200, skipCount: 300, ms: 600_000 })).toEqual([
      'Skipped 300 records, against the usual 0',
      'Took 10 min, against the usual 60 s',
    ]);
    expect(await marks(...steady, { readCount: 0, attempt: 2 })).toEqual([]);
    expect(await marks(...reading(1000, 1000, 1000, 0))).toEqual([]);
    expect(await marks(...reading(1000, 1000, 1000, 1000, 1000, 50, 60, 55))).toEqual([]);
    expect(await marks(...[20, 20, 20, 20, 20, 20, 2000].map((ms) => ({ ms })))).toEqual([]);
  });
});
