import { howUnusual } from '../../repository/unusual.ts';
import type { Execution } from '../../views/execution.ts';
import type { Tables } from '../tables/database.ts';
import { type ExecutionRow, executionsOfInstances, groupBy } from '../tables/rows.ts';
import { newestInstances, requireExecution } from '../tables/search.ts';
import { type Run, toRunMark, withSteps } from './shapes.ts';

const USUAL_RUNS = 20;

/** Those of the job's instances before this one that did the whole work in one attempt. */
export async function usualRuns(
  tables: Tables,
  { job, instanceId }: Pick<ExecutionRow, 'job' | 'instanceId'>,
): Promise<Run[]> {
  const rows = await executionsOfInstances(tables, await newestInstances(tables, [job], USUAL_RUNS, instanceId));
  const whole = [...groupBy(rows, (row) => row.instanceId).values()].filter((attempts) => attempts.length === 1).flat();
  return withSteps(
    tables,
    whole.filter(({ status }) => status === 'COMPLETED'),
  );
}

export async function unusualAbout(tables: Tables, execution: Execution): Promise<string[]> {
  if (execution.status !== 'COMPLETED' || execution.attempt > 1) return [];
  const runs = [
    ...(await withSteps(tables, [await requireExecution(tables, execution.id)])),
    ...(await usualRuns(tables, execution)),
  ];
  const [own, ...earlier] = runs.map((run) => ({ ...toRunMark(run), startedAt: run.startedAt, endedAt: run.endedAt }));
  return own ? howUnusual(own, earlier) : [];
}
