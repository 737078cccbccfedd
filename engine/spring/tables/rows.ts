import { COUNTER_NAMES } from '../../define/checkpoint.ts';
import { type Counters, Status } from '../../views/common.ts';
import type { Tables } from './database.ts';
import { BY_ID } from './order.ts';

/** What the rows of jobs and of steps have in common. */
interface Progress {
  id: number;
  status: Status;
  exitCode: string;
  /** Empty for a row that completed. */
  exitMessage: string;
  createdAt: Date;
  startedAt: Date | null;
  endedAt: Date | null;
  updatedAt: Date;
}

export interface ExecutionRow extends Progress {
  instanceId: number;
  job: string;
}

export interface StepRow extends Progress, Counters {
  executionId: number;
  name: string;
}

type Stored<Row> = Omit<Row, keyof Progress> & { id: number } & Record<Exclude<keyof Progress, 'id'>, string | null>;

export const RUNNING: Status[] = ['STARTING', 'STARTED', 'STOPPING'];
export const isRunning = ({ status }: { status: Status }): boolean => RUNNING.includes(status);

/** For `IN`. Ids and statuses are written into the statement, and all other values are bound. */
export function listOf(items: number[] | Status[]): string {
  const literal = (item: number | Status): string =>
    typeof item === 'number' ? `${BigInt(item)}` : `'${Status.parse(item)}'`;
  return `(${items.map(literal).join(', ') || 'NULL'})`;
}

const progressColumns = (created: string): string => `e.STATUS AS "status", e.EXIT_CODE AS "exitCode",
  CASE WHEN e.STATUS <> 'COMPLETED' THEN e.EXIT_MESSAGE END AS "exitMessage",
  e.${created} AS "createdAt", e.START_TIME AS "startedAt", e.END_TIME AS "endedAt", e.LAST_UPDATED AS "updatedAt"`;

function progressOf({ clock }: Tables, row: Stored<Progress>): Progress {
  const status = Status.options.find((known) => known === row.status) ?? 'UNKNOWN';
  const updatedAt = clock.read(row.updatedAt ?? row.createdAt ?? '');
  // A row that was mended by hand may have a final status and no end.
  const endedAt = row.endedAt ? clock.read(row.endedAt) : updatedAt;
  return {
    id: row.id,
    status,
    exitCode: row.exitCode ?? 'UNKNOWN',
    exitMessage: row.exitMessage ?? '',
    createdAt: clock.read(row.createdAt ?? ''),
    startedAt: row.startedAt ? clock.read(row.startedAt) : null,
    endedAt: isRunning({ status }) ? null : endedAt,
    updatedAt,
  };
}

/** Newest first. In `where`, `e` is the execution and `i` its instance. */
export async function executionRows(
  tables: Tables,
  where: string,
  values: string[] = [],
  limit?: number,
  order = BY_ID,
): Promise<ExecutionRow[]> {
  const rows = await tables.query<Stored<ExecutionRow>>(
    `SELECT e.JOB_EXECUTION_ID AS "id", e.JOB_INSTANCE_ID AS "instanceId", i.JOB_NAME AS "job", ${progressColumns('CREATE_TIME')}
     FROM ${tables.prefix}JOB_EXECUTION e JOIN ${tables.prefix}JOB_INSTANCE i ON i.JOB_INSTANCE_ID = e.JOB_INSTANCE_ID
     WHERE ${where} ORDER BY ${order} ${limit ? `LIMIT ${BigInt(limit)}` : ''}`,
    values,
  );
  return rows.map((row) => ({ instanceId: row.instanceId, job: row.job, ...progressOf(tables, row) }));
}

export function executionsOfInstances(tables: Tables, ids: number[]): Promise<ExecutionRow[]> {
  return executionRows(tables, `e.JOB_INSTANCE_ID IN ${listOf(ids)}`);
}

const COUNTER_COLUMNS = COUNTER_NAMES.map((name) => `COALESCE(e.${name.replace(/[A-Z]/g, '_$&')}, 0) AS "${name}"`);

/** The steps of each execution, partitions included, oldest first. */
export async function stepRows(
  tables: Tables,
  executions: { id: number }[],
  lock = '',
): Promise<Map<number, StepRow[]>> {
  const rows = await tables.query<Stored<StepRow>>(
    `SELECT e.STEP_EXECUTION_ID AS "id", e.JOB_EXECUTION_ID AS "executionId", e.STEP_NAME AS "name", ${COUNTER_COLUMNS.join(', ')},
       ${progressColumns(tables.version === 4 ? 'START_TIME' : 'CREATE_TIME')}
     FROM ${tables.prefix}STEP_EXECUTION e WHERE e.JOB_EXECUTION_ID IN ${listOf(executions.map(({ id }) => id))} ${lock}`,
  );
  const steps = rows.map((row) => ({ ...row, ...progressOf(tables, row) })).sort((a, b) => a.id - b.id);
  return groupBy(steps, (step) => step.executionId);
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function lastUpdate(rows: { updatedAt: Date }[]): Date {
  return new Date(rows.reduce((last, { updatedAt }) => Math.max(last, updatedAt.getTime()), 0));
}

/** The job's own row is not written during a step, so its steps' rows count too. */
export function lastSignOfLife(execution: ExecutionRow, steps: StepRow[]): string {
  return lastUpdate([execution, ...steps]).toISOString();
}
