import { loadCheckpoint } from '../define/checkpoint.ts';
import type { ReplayRequest } from '../views/skipped.ts';
import { IS_COMMITTED } from './history/skipped.ts';
import { join, type Sql, sql } from './history/sql.ts';
import type { Repository, StepExecution, TransactionClient } from './repository.ts';

/** The records of an execution that a request names, whether or not a replay has them. */
function selected(executionId: number, request: ReplayRequest): Sql {
  const named = 'ids' in request ? sql`id IN (${join(request.ids.map(BigInt))})` : sql`"groupId" = ${request.groupId}`;
  return sql`${named} AND "executionId" + 0 = ${executionId} AND ${IS_COMMITTED}`;
}

/** Gives the free records of the request to a replay's instance, in one write, and tells how many there were. */
export async function reserveRecords(
  db: TransactionClient,
  executionId: number,
  request: ReplayRequest,
  instanceId: number,
): Promise<number> {
  const count = await db.$executeRaw`UPDATE skipped_record SET "replayInstanceId" = ${instanceId}
    WHERE ${selected(executionId, request)} AND "replayInstanceId" + 0 IS NULL`;
  await countAsReplayed(db, sql`"replayInstanceId" = ${instanceId}`, 1);
  return count;
}

function countAsReplayed(db: TransactionClient, records: Sql, sign: 1 | -1): Promise<number> {
  return db.$executeRaw`UPDATE skip_group SET "replayedCount" = "replayedCount" + ${sign} * moved.total
    FROM (SELECT "groupId", count(*) AS total FROM skipped_record WHERE ${records} GROUP BY "groupId") moved
    WHERE id = moved."groupId"`;
}

/** Frees the records that an abandoned replay has surely not delivered. Call it in the transaction that abandons. */
export async function releaseRecords(db: TransactionClient, instanceId: number): Promise<void> {
  const steps = await db.stepExecution.findMany({ where: { execution: { instanceId } }, orderBy: { id: 'asc' } });
  const undelivered = undeliveredBy(steps, instanceId);
  if (!undelivered) return;
  const records = sql`"replayInstanceId" = ${instanceId} AND ${undelivered}`;
  await countAsReplayed(db, records, -1);
  await db.$executeRaw`UPDATE skipped_record SET "replayInstanceId" = NULL WHERE ${records}`;
}

/** Null if any record may have reached the target. */
function undeliveredBy(steps: StepExecution[], instanceId: number): Sql | null {
  if (steps.some((step) => step.provisional || step.guarantee === 'at-least-once')) return null;
  const last = steps.findLast((step) => step.guarantee !== null);
  if (!last?.checkpoint) return sql`1 = 1`;
  const { phase, reader: lastId = 0 } = loadCheckpoint(last.checkpoint);
  if (phase !== 'working') return null;
  if (last.leavesWork) return sql`id > ${BigInt(lastId as number)}`;
  // What it wrote was never published. The records that it skipped again are its own now, by their place.
  return sql`id NOT IN (
    SELECT id FROM (
      SELECT id, row_number() OVER (ORDER BY id) AS place FROM skipped_record WHERE "replayInstanceId" = ${instanceId}
    ) fed WHERE place IN (
      SELECT number FROM skipped_record WHERE "stepId" IN (${join(steps.map((step) => step.id))}) AND ${IS_COMMITTED}))`;
}

export interface Selection {
  count: number;
  /** The steps that skipped them. For a partition, the step that it is part of. */
  steps: string[];
  /** The partitions that skipped them, from `save`. */
  partitions: string[];
}

/** What a request names, without reading the records of a whole group. */
export async function describeSelection(
  { db }: Repository,
  executionId: number,
  request: ReplayRequest,
): Promise<Selection> {
  const counts =
    'ids' in request
      ? sql`SELECT "stepId", 1 AS count FROM skipped_record WHERE ${selected(executionId, request)}`
      : sql`SELECT "stepId", count FROM skip_group WHERE id = ${request.groupId} AND "executionId" = ${executionId}`;
  const rows = await db.$queryRaw<{ name: string; part: string | null; total: bigint }[]>`
    SELECT whole.name, s."partition" AS part, sum(counts.count) AS total FROM (${counts}) counts
    CROSS JOIN step_execution s CROSS JOIN step_execution whole
    WHERE s.id = counts."stepId" AND whole.id = coalesce(s."parentId", s.id) GROUP BY 1, 2 ORDER BY 1, 2`;
  return {
    count: rows.reduce((sum, row) => sum + Number(row.total), 0),
    steps: [...new Set(rows.map((row) => row.name))],
    partitions: rows.flatMap((row) => row.part ?? []),
  };
}

/** False if a replay has taken the record meanwhile. */
export async function storeCorrection({ db }: Repository, id: number, correction: string | null): Promise<boolean> {
  const { count } = await db.skippedRecord.updateMany({ where: { id, replayInstanceId: null }, data: { correction } });
  return count === 1;
}
