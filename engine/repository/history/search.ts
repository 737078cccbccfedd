import { Status } from '../../views/common.ts';
import { indexedValue } from '../parameter-index.ts';
import type { Repository } from '../repository.ts';
import { allOf, join, ofJobs, type Sql, selectIds, sql } from './sql.ts';

export interface ExecutionFilter {
  jobs?: string[];
  status?: Status[];
  from?: Date;
  to?: Date;
  parameter?: string;
  startedBy?: string;
  instanceId?: number;
  /** Only newest attempts that failed with this cause. */
  cause?: string;
  /** The last row of the page before. */
  after?: { createdAt: Date; id: number };
}

/** With this many matches, a parameter's value narrows the search less than a status other than COMPLETED does. */
const COMMON_VALUE = 2000;
/** With more jobs than this, planning a branch for each costs more than filtering. */
const FEW_JOBS = 20;

/** The ids of the newest matches. Each branch reads one range of an index, in order, and stops at `limit`. */
export async function searchExecutions(
  repository: Repository,
  filter: ExecutionFilter,
  limit: number,
): Promise<number[]> {
  if (filter.jobs?.length === 0) return [];
  const branches = (await leadsByParameter(repository, filter)) ? parameterBranches(filter) : statusBranches(filter);
  const newest = sql`ORDER BY "createdAt" DESC, id DESC LIMIT ${limit}`;
  const union = join(
    branches.map((branch) => sql`SELECT * FROM (${branch} ${newest}) branch`),
    ' UNION ',
  );
  return selectIds(repository, sql`SELECT id FROM (${union}) found ${newest}`);
}

async function leadsByParameter(repository: Repository, filter: ExecutionFilter): Promise<boolean> {
  if (filter.parameter === undefined || filter.instanceId !== undefined || filter.cause !== undefined) return false;
  if (statusesOf(filter).includes('COMPLETED')) return true;
  const matches = parameterBranches({ ...filter, status: undefined, jobs: undefined, startedBy: undefined }).map(
    (branch) => sql`SELECT id FROM (${branch} ORDER BY "createdAt" DESC, id DESC LIMIT 1 OFFSET ${COMMON_VALUE}) far`,
  );
  return (await selectIds(repository, join(matches, ' UNION ALL '))).length === 0;
}

function statusesOf({ status }: ExecutionFilter): Status[] {
  return status?.length ? [...new Set(status)] : Status.options;
}

function statusBranches(filter: ExecutionFilter): Sql[] {
  const { instanceId, jobs, cause } = filter;
  const statuses = statusesOf(filter);
  if (instanceId !== undefined || cause !== undefined) {
    const narrow = allOf(
      instanceId !== undefined && sql`"instanceId" = ${instanceId}`,
      cause !== undefined && sql`status = 'FAILED' AND latest = true AND ${ofJobs(jobs)} AND cause = ${cause}`,
    );
    // The inner limit keeps the other filters from choosing the index.
    const few = sql`(SELECT id, "createdAt", job, status, "startedBy" FROM job_execution
      WHERE ${narrow} LIMIT ${2 ** 31 - 1})`;
    return [executionBranch(few, statuses, filter)];
  }
  const jobSets = jobs && jobs.length <= FEW_JOBS ? jobs.map((job) => [job]) : [jobs];
  return jobSets.flatMap((jobs) =>
    statuses.map((status) => executionBranch(sql`job_execution`, [status], { ...filter, jobs })),
  );
}

function executionBranch(source: Sql, statuses: Status[], filter: ExecutionFilter): Sql {
  // Given EXISTS, PostgreSQL would first hash every row that has the value.
  const probe = (reading: Sql): Sql => sql`(SELECT 1 FROM execution_parameter p
    WHERE ${reading} AND p."createdAt" = e."createdAt" AND p."executionId" = e.id LIMIT 1) IS NOT NULL`;
  const hasParameter =
    filter.parameter !== undefined && sql`(${join(readingsOf(filter.parameter).map(probe), ' OR ')})`;
  return sql`SELECT id, "createdAt" FROM ${source} e
    WHERE ${allOf(sql`status IN (${join(statuses)})`, ...sharedConditions(filter, sql`id`), hasParameter)}`;
}

function parameterBranches(filter: ExecutionFilter): Sql[] {
  const { parameter = '', status = [] } = filter;
  const hasStatus =
    status.length > 0 && sql`(SELECT e.status FROM job_execution e WHERE e.id = p."executionId") IN (${join(status)})`;
  return readingsOf(parameter).map(
    (reading) => sql`SELECT DISTINCT "executionId" AS id, "createdAt" FROM execution_parameter p
      WHERE ${allOf(reading, ...sharedConditions(filter, sql`"executionId"`), hasStatus)}`,
  );
}

/** Text with an equals sign may be a name and a value, or a value alone, such as a URL. */
function readingsOf(parameter: string): Sql[] {
  const valueAlone = sql`p.value = ${indexedValue(parameter)}`;
  const [, name, value] = /^([^=\0]+)=(.*)$/s.exec(parameter) ?? [];
  return value === undefined ? [valueAlone] : [valueAlone, sql`p.value = ${indexedValue(value)} AND p.name = ${name}`];
}

/** On the columns that executions and their parameters both have. */
function sharedConditions({ jobs, startedBy, from, to, after }: ExecutionFilter, id: Sql): (Sql | false | undefined)[] {
  // SQLite seeks by one upper bound only, so it gets the tighter.
  const resumes = after && (!to || after.createdAt < to);
  return [
    ofJobs(jobs),
    startedBy !== undefined && sql`"startedBy" = ${startedBy}`,
    from && sql`"createdAt" >= ${from}`,
    resumes
      ? sql`"createdAt" <= ${after.createdAt} AND NOT ("createdAt" = ${after.createdAt} AND ${id} >= ${after.id})`
      : to && sql`"createdAt" < ${to}`,
  ];
}
