import { toExecution } from '../operate/explore/shapes.ts';
import { withSteps } from '../repository/history/executions.ts';
import { COUNTED, countWaiting, WAITING } from '../repository/recording/waiting.ts';
import type { Repository } from '../repository/repository.ts';
import { findWorkers, partitionsOnWorkers } from '../repository/workers.ts';
import type { Fleet } from '../views/fleet.ts';
import { isGone } from './owner.ts';

const WAITING_SHOWN = 100;

/** The workers, and the runs that wait. With `jobs`, the work of other jobs is left out. */
export async function describeFleet(
  repository: Repository,
  maxConcurrentRuns: number,
  jobs?: string[],
): Promise<Fleet> {
  const { jobExecution } = repository.db;
  const running = await jobExecution.findMany({ where: COUNTED, select: { id: true, job: true, owner: true } });
  const waiting = await jobExecution.findMany({
    where: { ...WAITING, ...(jobs && { job: { in: jobs } }) },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    take: WAITING_SHOWN,
  });
  const partitions = await partitionsOnWorkers(repository);
  const workers = (await findWorkers(repository, isGone)).map(({ id, name, owner, concurrency, busy, ...row }) => ({
    id,
    name,
    concurrency,
    busy: row.alive ? busy : 0,
    state: !row.alive ? ('lost' as const) : row.draining ? ('draining' as const) : ('ready' as const),
    startedAt: row.startedAt.toISOString(),
    seenAt: row.seenAt.toISOString(),
    work: [
      ...running
        .filter((run) => run.owner === owner)
        .map((run) => ({ executionId: run.id, job: run.job, partition: null })),
      ...partitions
        .filter(({ worker }) => worker === id)
        .map(({ executionId, job, name }) => ({ executionId, job, partition: name })),
    ].filter(({ job }) => jobs?.includes(job) ?? true),
  }));
  return {
    workers,
    running: running.length,
    maxConcurrentRuns,
    waitingCount: await countWaiting(repository, jobs),
    waiting: (await withSteps(repository, waiting)).map(toExecution),
  };
}
