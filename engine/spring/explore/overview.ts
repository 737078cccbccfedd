import { maskCause } from '../../define/cause.ts';
import { DAY_MS } from '../../define/zone.ts';
import type { Execution } from '../../views/execution.ts';
import type { Overview } from '../../views/overview.ts';
import type { Tables } from '../tables/database.ts';
import { type ExecutionRow, groupBy, RUNNING } from '../tables/rows.ts';
import { searchExecutions } from '../tables/search.ts';
import { type Look, toExecutions, withSteps } from './shapes.ts';
import { executionFailure } from './step-tree.ts';

/** Spring's users rarely abandon a failure, so older ones would bury the new. */
const RECENT_MS = 14 * DAY_MS;
const MOST = { failed: 1_000, groups: 50, running: 100, stopped: 10 };

const recently = (): string => new Date(Date.now() - RECENT_MS).toISOString();

/** Instances whose newest attempt has failed lately, by job and cause, newest first. */
export async function failureGroups(
  tables: Tables,
  within?: string[],
): Promise<(ExecutionRow & { cause: string })[][]> {
  const rows = await searchExecutions(
    tables,
    { status: ['FAILED'], latest: true, from: recently(), within },
    MOST.failed,
  );
  const runs = (await withSteps(tables, rows)).map((run) => ({
    ...run,
    cause: maskCause(executionFailure(run, run.steps)?.message ?? ''),
  }));
  return [...groupBy(runs, ({ job, cause }) => JSON.stringify([job, cause])).values()];
}

async function outcomes({ query, prefix, dialect, clock }: Tables, within?: string[]): Promise<Overview['outcomes']> {
  if (within?.length === 0) return [];
  const hour = dialect === 'postgres' ? `date_trunc('hour', END_TIME)` : `DATE_FORMAT(END_TIME, '%Y-%m-%d %H:00:00')`;
  const counts = ['completed', 'failed', 'stopped'].map(
    (name) => `COUNT(CASE WHEN STATUS = '${name.toUpperCase()}' THEN 1 END) AS "${name}"`,
  );
  const ofJobs =
    within &&
    `AND JOB_INSTANCE_ID IN (SELECT JOB_INSTANCE_ID FROM ${prefix}JOB_INSTANCE WHERE JOB_NAME IN (${within.map(() => '?')}))`;
  const since = Date.now() - RECENT_MS;
  const rows = await query<Overview['outcomes'][number]>(
    // The time of creation is the one that has an index.
    `SELECT ${hour} AS "hour", ${counts.join(', ')} FROM ${prefix}JOB_EXECUTION
     WHERE CREATE_TIME >= ${clock.literal(since - 7 * DAY_MS)} AND END_TIME >= ${clock.literal(since)} ${ofJobs ?? ''} GROUP BY 1 ORDER BY 1`,
    within,
  );
  return rows.map((row) => ({ ...row, hour: clock.read(row.hour).toISOString() }));
}

export async function overview(look: Look, within?: string[]): Promise<Overview> {
  const { tables } = look;
  const groups = (await failureGroups(tables, within)).slice(0, MOST.groups);
  const running = await searchExecutions(tables, { status: RUNNING, within }, MOST.running);
  const stopped = await searchExecutions(
    tables,
    { status: ['STOPPED'], latest: true, from: recently(), within },
    MOST.stopped,
  );
  const executions = await toExecutions(look, [
    ...groups.flatMap((group) => group.slice(0, 1)),
    ...running,
    ...stopped,
  ]);
  const among = (rows: ExecutionRow[]): Execution[] =>
    rows.flatMap((row) => executions.find(({ id }) => id === row.id) ?? []);
  return {
    failures: groups.flatMap((group) =>
      among(group.slice(0, 1)).map((newest) => ({
        job: newest.job,
        cause: group[0]?.cause ?? '',
        count: group.length,
        newest,
      })),
    ),
    running: among(running),
    waiting: [],
    waitingCount: 0,
    stopped: among(stopped),
    outcomes: await outcomes(tables, within),
    brokenJobs: [],
  };
}
