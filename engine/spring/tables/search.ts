import type { ExecutionQuery } from '../../views/execution.ts';
import { Refusal } from '../../views/refusal.ts';
import type { Tables } from './database.ts';
import { newestId, orderById, orderByTime } from './order.ts';
import { parameterMatch } from './parameters.ts';
import { type ExecutionRow, executionRows, executionsOfInstances, groupBy, listOf } from './rows.ts';

export interface Filter extends Pick<ExecutionQuery, 'job' | 'status' | 'from' | 'to' | 'parameter' | 'instanceId'> {
  within?: string[] | undefined;
  ids?: number[] | undefined;
  before?: number | undefined;
  /** Only instances' newest attempts. */
  latest?: boolean;
  /** The newest id that a watcher has seen. Later ones match whatever `from` says, since JVMs' clocks differ and go back. */
  seen?: number | undefined;
}

/** How far back in the whole history a query looks that must be cheap without an index. */
const NEAR = 1_000;
const JOBS_IN_A_STATEMENT = 100;

function conditionsOf(tables: Tables, filter: Filter, jobs?: string[]): [conditions: string[], values: string[]] {
  const { status, from, to, parameter, instanceId, ids, latest, seen } = filter;
  const [match, values = []] = parameter ? parameterMatch(tables, parameter) : [];
  const recent = from && `e.CREATE_TIME >= ${tables.clock.literal(Date.parse(from))}`;
  const conditions = [
    match,
    jobs && `i.JOB_NAME IN (${jobs.map(() => '?').join(', ')})`,
    status?.length && `e.STATUS IN ${listOf(status)}`,
    recent &&
      (seen === undefined
        ? recent
        : `e.JOB_EXECUTION_ID > ${seen - NEAR} AND (${recent} OR e.JOB_EXECUTION_ID > ${seen})`),
    to && `e.CREATE_TIME < ${tables.clock.literal(Date.parse(to))}`,
    instanceId !== undefined && `e.JOB_INSTANCE_ID IN ${listOf([instanceId])}`,
    ids && `e.JOB_EXECUTION_ID IN ${listOf(ids)}`,
    latest &&
      `NOT EXISTS (SELECT 1 FROM ${tables.prefix}JOB_EXECUTION later
         WHERE later.JOB_INSTANCE_ID = e.JOB_INSTANCE_ID AND later.JOB_EXECUTION_ID > e.JOB_EXECUTION_ID)`,
  ];
  return [conditions.flatMap((condition) => condition || []), [...values, ...(jobs ?? [])]];
}

/**
 * Planners take matches to be spread evenly, and so walk the whole table from its end for a job that ran long ago. Here
 * that walk is short, and fills the page if matches are common. If they are not, it is cheap to sort them all.
 */
export async function searchExecutions(tables: Tables, filter: Filter, limit: number): Promise<ExecutionRow[]> {
  const { job, within, from, to, parameter, instanceId, ids, before, seen } = filter;
  const jobs = job === undefined ? within : (within ?? [job]).filter((other) => other === job);
  if (jobs?.length === 0 || `${jobs}${parameter}`.includes('\0')) return [];
  const [conditions, values] = conditionsOf(tables, filter, jobs);
  const where = (more: string): string => [...conditions, more].join(' AND ');
  const isNarrow = ids || instanceId !== undefined || (from && seen !== undefined);
  if (isNarrow) {
    const rest = before === undefined ? '1 = 1' : `e.JOB_EXECUTION_ID < ${BigInt(before)}`;
    return executionRows(tables, where(rest), values, limit);
  }

  const order = await (to ? orderByTime(tables, before, to) : orderById(tables, before));
  const near = await executionRows(tables, where(order.near), values, limit, order.by);
  if (near.length === limit || !order.far) return near;
  const { query, prefix } = tables;
  const far = await query<{ id: number }>(
    `SELECT e.JOB_EXECUTION_ID AS "id" FROM ${prefix}JOB_EXECUTION e
     ${jobs ? `JOIN ${prefix}JOB_INSTANCE i ON i.JOB_INSTANCE_ID = e.JOB_INSTANCE_ID` : ''}
     WHERE ${where(order.far)} ORDER BY ${order.unindexed} LIMIT ${BigInt(limit - near.length)}`,
    values,
  );
  if (far.length === 0) return near;
  const chosen = `e.JOB_EXECUTION_ID IN ${listOf(far.map(({ id }) => id))}`;
  return [...near, ...(await executionRows(tables, chosen, [], limit, order.unindexed))];
}

export async function findExecution(tables: Tables, id: number): Promise<ExecutionRow | undefined> {
  return Number.isSafeInteger(id) ? (await searchExecutions(tables, { ids: [id] }, 1))[0] : undefined;
}

export async function requireExecution(tables: Tables, id: number): Promise<ExecutionRow> {
  const row = await findExecution(tables, id);
  if (!row) throw new Refusal('not-found', `There is no execution ${id}.`);
  return row;
}

/** One seek for each name, in the unique index that Spring has. MySQL does that by itself. */
export async function jobNames({ query, prefix, dialect }: Tables): Promise<string[]> {
  const first = `SELECT MIN(JOB_NAME) FROM ${prefix}JOB_INSTANCE`;
  const rows = await query<{ name: string }>(
    dialect === 'mysql'
      ? `SELECT DISTINCT JOB_NAME AS "name" FROM ${prefix}JOB_INSTANCE`
      : `WITH RECURSIVE found(name) AS (${first} UNION ALL SELECT (${first} WHERE JOB_NAME > name) FROM found WHERE name IS NOT NULL)
         SELECT name FROM found WHERE name IS NOT NULL`,
  );
  return rows.map(({ name }) => name);
}

/** The ids of each job's newest instances. */
export async function newestInstances(
  tables: Tables,
  jobs: string[],
  limit: number,
  before?: number,
): Promise<number[]> {
  // Given one name, MariaDB would read all of its entries that are newer than `before`. No job has an empty name.
  const [named, byName] =
    tables.dialect === 'mysql' && before !== undefined ? [`IN (?, '')`, 'JOB_NAME DESC,'] : ['= ?', ''];
  const ofOne = `(SELECT JOB_INSTANCE_ID AS "id" FROM ${tables.prefix}JOB_INSTANCE WHERE JOB_NAME ${named}
    ${before === undefined ? '' : `AND JOB_INSTANCE_ID < ${BigInt(before)}`}
    ORDER BY ${byName} JOB_INSTANCE_ID DESC LIMIT ${BigInt(limit)})`;
  const ids: number[] = [];
  for (let at = 0; at < jobs.length; at += JOBS_IN_A_STATEMENT) {
    const some = jobs.slice(at, at + JOBS_IN_A_STATEMENT);
    const rows = await tables.query<{ id: number }>(some.map(() => ofOne).join(' UNION ALL '), some);
    ids.push(...rows.map(({ id }) => id));
  }
  return ids.sort((a, b) => b - a);
}

/** Each job's last runs, newest first: those of its newest instances, and restarts of older ones that are near. */
export async function recentRuns(tables: Tables, jobs: string[], limit: number): Promise<Map<string, ExecutionRow[]>> {
  const instances = await newestInstances(tables, jobs, limit);
  const near = `e.JOB_EXECUTION_ID > ${(await newestId(tables)) - NEAR} AND e.JOB_INSTANCE_ID NOT IN ${listOf(instances)}`;
  const rows = [
    ...(await executionsOfInstances(tables, instances)),
    ...(await (jobs.length === 1
      ? executionRows(tables, `${near} AND i.JOB_NAME = ?`, jobs)
      : executionRows(tables, near))),
  ];
  const byJob = groupBy(
    rows.sort((a, b) => b.id - a.id),
    (row) => row.job,
  );
  return new Map(jobs.map((job) => [job, byJob.get(job)?.slice(0, limit) ?? []]));
}
