import type { Repository } from '../repository.ts';
import { UNFINISHED } from './firings.ts';
import { jobsInHistory } from './retention.ts';

export interface Figure {
  labels: Record<string, string>;
  value: number;
}

// Prometheus keeps the label `job` for what it scrapes.
const figure = (job: string, value: number, more: Record<string, string> = {}): Figure => ({
  labels: { job_name: job, ...more },
  value,
});

/** From the hourly counts, which retention leaves alone, so that they never fall. */
export async function endedExecutions({ db }: Repository): Promise<Figure[]> {
  const groups = await db.hourlyOutcome.groupBy({ by: ['job', 'status'], _sum: { count: true } });
  // A first failure can be seen as an increase only if there was a zero before it.
  return [...new Set(groups.map(({ job }) => job))].flatMap((job) =>
    ['COMPLETED', 'FAILED', 'STOPPED'].map((status) => {
      const group = groups.find((it) => it.job === job && it.status === status);
      return figure(job, group?._sum.count ?? 0, { status });
    }),
  );
}

/** Instances by the status of their newest attempt, but for those that are closed. */
export async function openInstances({ db }: Repository): Promise<Figure[]> {
  const where = { latest: true, status: { in: [...UNFINISHED, 'FAILED', 'STOPPED'] } };
  const groups = await db.jobExecution.groupBy({ by: ['job', 'status'], where, _count: true });
  return groups.map(({ job, status, _count }) => figure(job, _count, { status }));
}

export async function lastSuccesses(repository: Repository): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const job of await jobsInHistory(repository)) {
    const where = { job, status: 'COMPLETED' };
    const last = await repository.db.jobExecution.findFirst({
      where,
      orderBy: { createdAt: 'desc' },
      select: { endedAt: true },
    });
    if (last?.endedAt) figures.push(figure(job, last.endedAt.getTime() / 1000));
  }
  return figures;
}

export async function runningRates({ db }: Repository): Promise<Figure[]> {
  const going = await db.jobExecution.findMany({
    where: { status: { in: UNFINISHED } },
    select: { id: true, job: true },
  });
  const steps = await db.stepExecution.findMany({
    where: { executionId: { in: going.map(({ id }) => id) }, parentId: null, endedAt: null },
    select: { executionId: true, name: true, recordsPerSecond: true },
  });
  const jobs = new Map(going.map(({ id, job }) => [id, job]));
  return steps.map((step) =>
    figure(jobs.get(step.executionId) as string, step.recordsPerSecond ?? 0, { step: step.name }),
  );
}

export async function nextFirings({ db }: Repository): Promise<Figure[]> {
  const rows = await db.schedule.findMany({
    where: { nextAt: { not: null }, paused: false, retired: false },
    select: { job: true, name: true, nextAt: true },
  });
  return rows.map(({ job, name, nextAt }) => figure(job, Number(nextAt) / 1000, { schedule: name }));
}

export async function waitingFirings({ db }: Repository): Promise<Figure[]> {
  const groups = await db.firing.groupBy({ by: ['job'], where: { outcome: 'waiting' }, _count: true });
  return groups.map(({ job, _count }) => figure(job, _count));
}

export async function pendingAlerts({ db }: Repository): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name: receiver } of await db.receiverState.findMany()) {
    figures.push({ labels: { receiver }, value: await db.delivery.count({ where: { receiver, state: 'pending' } }) });
  }
  return figures;
}
