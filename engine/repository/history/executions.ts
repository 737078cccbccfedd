import type { JobExecution, JobInstance, Repository, StepExecution } from '../repository.ts';

/** A step without its long columns. */
export type StepSummary = Omit<StepExecution, 'samples' | 'checkpoint'>;
export type ExecutionWithSteps = JobExecution & { steps: StepSummary[] };

const LONG_STEP_COLUMNS = { samples: true, checkpoint: true } as const;
export const NO_LONG_COLUMNS = { omit: LONG_STEP_COLUMNS };

export function findExecution({ db }: Repository, id: number): Promise<JobExecution | null> {
  return db.jobExecution.findUnique({ where: { id } });
}

/** In the order of `ids`. Partitions are left out. */
export async function executionsWithSteps(repository: Repository, ids: number[]): Promise<ExecutionWithSteps[]> {
  const rows = await repository.db.jobExecution.findMany({ where: { id: { in: ids } } });
  const places = new Map(ids.map((id, place) => [id, place]));
  return withSteps(
    repository,
    rows.sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0)),
  );
}

/** Oldest first. */
export async function attemptsOf(repository: Repository, instanceIds: number[]): Promise<ExecutionWithSteps[]> {
  const rows = await repository.db.jobExecution.findMany({
    where: { instanceId: { in: instanceIds } },
    orderBy: { attempt: 'asc' },
  });
  return withSteps(repository, rows);
}

export async function withSteps<Row extends { id: number }>(
  { db }: Repository,
  executions: Row[],
): Promise<(Row & { steps: StepSummary[] })[]> {
  const steps = await db.stepExecution.findMany({
    where: { executionId: { in: executions.map(({ id }) => id) }, parentId: null },
    ...NO_LONG_COLUMNS,
  });
  const byExecution = new Map(executions.map(({ id }): [number, StepSummary[]] => [id, []]));
  // Ordering in SQL would tempt it to the index that also holds every partition.
  for (const step of steps.sort((a, b) => a.ordinal - b.ordinal)) byExecution.get(step.executionId)?.push(step);
  return executions.map((execution) => ({ ...execution, steps: byExecution.get(execution.id) ?? [] }));
}

export function findStep({ db }: Repository, executionId: number, id: number): Promise<StepExecution | null> {
  return db.stepExecution.findUnique({ where: { id, executionId } });
}

/** Newest first. */
export function instancesOf(
  { db }: Repository,
  job: string,
  { after, limit }: { after?: number; limit: number },
): Promise<JobInstance[]> {
  return db.jobInstance.findMany({
    // As `alongIndex` does.
    where: { job: { in: [job, ''] }, id: { lt: after } },
    orderBy: [{ job: 'desc' }, { id: 'desc' }],
    take: limit,
  });
}
