import type { Repository } from '../repository.ts';
import { ofJobs, selectIds, sql } from './sql.ts';

export interface FailureGroup {
  job: string;
  cause: string;
  count: number;
  newestId: number;
}

/** Instances whose newest attempt failed, by job and cause, newest first. It reads one index and no row. */
export async function unresolvedFailures({ db }: Repository, limit: number, jobs?: string[]): Promise<FailureGroup[]> {
  const groups = await db.$queryRaw<{ job: string; cause: string | null; count: bigint; newest: bigint | number }[]>`
    SELECT job, cause, count(*) AS count, max(id) AS newest FROM job_execution
    WHERE status = 'FAILED' AND latest = true AND ${ofJobs(jobs)} GROUP BY job, cause ORDER BY newest DESC LIMIT ${limit}`;
  return groups.map(({ job, cause, count, newest }) => ({
    job,
    cause: cause ?? '',
    count: Number(count),
    newestId: Number(newest),
  }));
}

/** The newest of those that wait for a restart. The sum keeps the planner from walking the primary key for them. */
export function stoppedIds(repository: Repository, limit: number, jobs?: string[]): Promise<number[]> {
  return selectIds(
    repository,
    sql`SELECT id FROM job_execution WHERE status = 'STOPPED' AND latest = true AND ${ofJobs(jobs)} ORDER BY id + 0 DESC LIMIT ${limit}`,
  );
}

export interface HourOutcomes {
  hour: Date;
  completed: bigint;
  failed: bigint;
  stopped: bigint;
}

export function outcomesSince({ db }: Repository, since: Date, jobs?: string[]): Promise<HourOutcomes[]> {
  return db.$queryRaw`
    SELECT hour,
      sum(CASE status WHEN 'COMPLETED' THEN count ELSE 0 END) AS completed,
      sum(CASE status WHEN 'FAILED' THEN count ELSE 0 END) AS failed,
      sum(CASE status WHEN 'STOPPED' THEN count ELSE 0 END) AS stopped
    FROM hourly_outcome WHERE hour >= ${since} AND ${ofJobs(jobs)} GROUP BY hour ORDER BY hour`;
}
