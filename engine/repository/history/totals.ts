import type { JobTotals } from '../../views/job.ts';
import type { Repository } from '../repository.ts';

/** Unlike every other query of the history, this one reads a whole index. */
export async function totalsByJob({ db }: Repository, jobs?: string[]): Promise<JobTotals[]> {
  const where = jobs && { job: { in: jobs } };
  const executions = await db.jobExecution.groupBy({ by: ['job'], where, _count: true });
  const instances = await db.jobInstance.groupBy({ by: ['job'], where, _count: true });
  const instancesOf = new Map(instances.map(({ job, _count }) => [job, _count]));
  return executions.map(({ job, _count }) => ({ job, executions: _count, instances: instancesOf.get(job) ?? 0 }));
}
