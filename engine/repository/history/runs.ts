import type { JobExecution, Repository, TransactionClient } from '../repository.ts';
import { raw, sql } from './sql.ts';

const RUN_COLUMNS = {
  id: true,
  job: true,
  status: true,
  createdAt: true,
  startedAt: true,
  endedAt: true,
  readCount: true,
  writeCount: true,
  skipCount: true,
} as const;

/** What the charts of a job need of one execution. */
export type Run = Pick<JobExecution, keyof typeof RUN_COLUMNS>;

const NEWEST_FIRST = [{ createdAt: 'desc' as const }, { id: 'desc' as const }];

export function runsOf(
  { db }: Repository,
  job: string,
  limit: number,
): Promise<(Run & Pick<JobExecution, 'replayOfId'>)[]> {
  const select = { ...RUN_COLUMNS, replayOfId: true } as const;
  return db.jobExecution.findMany({ where: { job }, orderBy: NEWEST_FIRST, take: limit, select });
}

/** The last runs of every job that has ever run, newest first. The names are found by one seek each. */
export async function runsOfEveryJob({ db, dialect }: Repository, limit: number): Promise<Run[]> {
  const newest = sql`SELECT id FROM job_execution WHERE job = names.name ORDER BY "createdAt" DESC, id DESC LIMIT ${limit}`;
  const matches = dialect === 'sqlite' ? sql`IN (${newest})` : sql`= ANY (ARRAY(${newest}))`;
  // One cell for each run: with thousands of rows, Prisma's conversion of the cells would take most of the time.
  const rows = await db.$queryRaw<{ run: string }[]>`
    SELECT CAST(${raw(dialect === 'sqlite' ? 'json_array' : 'json_build_array')}(
      e.id, e.job, e.status, e."createdAt", e."startedAt", e."endedAt", e."readCount", e."writeCount", e."skipCount"
    ) AS TEXT) AS run
    FROM (
      WITH RECURSIVE found(name) AS (
        SELECT min(job) FROM job_execution
        UNION ALL
        SELECT (SELECT min(job) FROM job_execution WHERE job > name) FROM found WHERE name IS NOT NULL
      ) SELECT name FROM found
    ) names CROSS JOIN job_execution e
    WHERE e.id ${matches}
    ORDER BY e."createdAt" DESC, e.id DESC`;
  // PostgreSQL's times are UTC without saying so.
  const timeOf = (stored: string): Date => new Date(dialect === 'sqlite' ? stored : `${stored}Z`);
  return rows.map(({ run }) => {
    const [id, job, status, createdAt, startedAt, endedAt, read, written, skipped] = JSON.parse(run);
    const times = {
      createdAt: timeOf(createdAt),
      startedAt: startedAt && timeOf(startedAt),
      endedAt: endedAt && timeOf(endedAt),
    };
    return {
      id,
      job,
      status,
      ...times,
      readCount: BigInt(read),
      writeCount: BigInt(written),
      skipCount: BigInt(skipped),
    };
  });
}

const USUAL_RUNS = 20;

/** What "usual" means: the job's last earlier runs that did the whole work in one attempt. */
export function usualRuns(db: TransactionClient, { job, createdAt }: Pick<Run, 'job' | 'createdAt'>): Promise<Run[]> {
  return db.jobExecution.findMany({
    where: { job, status: 'COMPLETED', createdAt: { lt: createdAt }, attempt: 1, replayOfId: null },
    orderBy: NEWEST_FIRST,
    take: USUAL_RUNS,
    select: RUN_COLUMNS,
  });
}
