// A JVM reads its job's status again only when VERSION has changed, and fails if a live step's VERSION has.
import { Refusal, type RefusalCode } from '../../views/refusal.ts';
import { MARKED_FAILED } from '../explore/failure.ts';
import type { Database } from '../tables/database.ts';
import {
  type ExecutionRow,
  executionsOfInstances,
  isRunning,
  lastSignOfLife,
  listOf,
  RUNNING,
  type StepRow,
  stepRows,
} from '../tables/rows.ts';
import { requireExecution } from '../tables/search.ts';
import { obstaclesOf } from './obstacles.ts';

const CODES = { stop: 'not-running', markFailed: 'not-running', abandon: 'conflict' } satisfies Record<
  string,
  RefusalCode
>;

interface Change {
  row: ExecutionRow;
  steps: StepRow[];
  /** An SQL literal. */
  now: string;
  update(table: 'JOB' | 'STEP', assignments: string, values?: string[]): Promise<unknown>;
}

/** Decides and writes while the job's row is locked, so that nothing that the JVM has written since is lost. */
function change(
  database: Database,
  action: keyof typeof CODES,
  id: number,
  write: (change: Change) => Promise<unknown>,
): Promise<void> {
  return database.change(async (tables) => {
    const { query, prefix, clock } = tables;
    const where = `WHERE JOB_EXECUTION_ID IN ${listOf([id])}`;
    await query(`SELECT VERSION FROM ${prefix}JOB_EXECUTION ${where} FOR UPDATE`);
    const row = await requireExecution(tables, id);
    const steps = (await stepRows(tables, [row], action === 'markFailed' ? 'FOR UPDATE' : '')).get(id) ?? [];
    const obstacle = obstaclesOf(database, row, await executionsOfInstances(tables, [row.instanceId]), steps)[action];
    if (obstacle) throw new Refusal(CODES[action], obstacle);
    const now = clock.literal(Date.now());
    const update: Change['update'] = (table, assignments, values) =>
      query(
        `UPDATE ${prefix}${table}_EXECUTION SET ${assignments}, VERSION = VERSION + 1, LAST_UPDATED = ${now} ${where}
         ${table === 'STEP' ? `AND STATUS IN ${listOf(RUNNING)}` : ''}`,
        values,
      );
    await write({ row, steps, now, update });
  });
}

export function requestStop(database: Database, id: number): Promise<void> {
  return change(database, 'stop', id, ({ update }) => update('JOB', `STATUS = 'STOPPING'`));
}

export function abandon(database: Database, id: number): Promise<void> {
  return change(database, 'abandon', id, ({ update, now }) =>
    update('JOB', `STATUS = 'ABANDONED', END_TIME = COALESCE(END_TIME, ${now})`),
  );
}

/** `confirmed` is the last sign of life that the operator saw. A newer one proves that the JVM is alive. */
export function markFailed(database: Database, id: number, confirmed: string): Promise<void> {
  return change(database, 'markFailed', id, async ({ row, steps, now, update }) => {
    const last = lastSignOfLife(row, steps);
    if (Date.parse(last) !== Date.parse(confirmed)) {
      throw new Refusal(
        'needs-confirmation',
        `The last sign of life of execution ${id} is now ${last}, so its JVM may be alive. Nothing was changed.`,
      );
    }
    const failed = `STATUS = 'FAILED', EXIT_CODE = 'FAILED', EXIT_MESSAGE = ?, END_TIME = ${now}`;
    const message = [`${MARKED_FAILED}. Its last sign of life was at ${last}.`];
    await update('STEP', failed, message);
    if (isRunning(row)) await update('JOB', failed, message);
  });
}
