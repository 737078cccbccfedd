import type { Repository, SkipGroup, SkippedRecord } from '../repository.ts';
import { inStep, type Owner, ownedBy, rangeOf } from './owner.ts';
import { allOf, selectIds, sql } from './sql.ts';

/** For a query on `skipped_record`: its chunk is known to have committed. */
export const IS_COMMITTED = sql`seq <= (SELECT s."checkpointSeq" FROM step_execution s WHERE s.id = skipped_record."stepId")`;

export interface SkippedFilter extends Owner {
  groupId?: number;
  after?: number;
}

export type SkippedRow = SkippedRecord & {
  step: string;
  phase: string;
  replay: { id: number; status: string } | null;
};

export async function findSkipped(repository: Repository, filter: SkippedFilter, limit: number): Promise<SkippedRow[]> {
  const { groupId, step, after = 0 } = filter;
  if (groupId !== undefined) {
    const where = allOf(sql`id = ${groupId} AND "executionId" = ${filter.executionId}`, step && inStep(step));
    if ((await selectIds(repository, sql`SELECT id FROM skip_group WHERE ${where}`)).length === 0) return [];
  }
  const { column, condition } = groupId === undefined ? ownedBy(filter) : rangeOf(sql`"groupId"`, groupId);
  const ids = await selectIds(
    repository,
    sql`SELECT id FROM skipped_record WHERE ${condition} AND id > ${BigInt(after)} AND ${IS_COMMITTED}
      ORDER BY ${column}, id LIMIT ${limit}`,
  );
  return skippedRows(repository, ids);
}

export async function findSkippedRecord(
  repository: Repository,
  executionId: number,
  id: number,
): Promise<SkippedRow | undefined> {
  const query = sql`SELECT id FROM skipped_record
    WHERE id = ${BigInt(id)} AND "executionId" = ${executionId} AND ${IS_COMMITTED}`;
  return (await skippedRows(repository, await selectIds(repository, query)))[0];
}

/** In the order of their ids. */
async function skippedRows({ db }: Repository, ids: number[]): Promise<SkippedRow[]> {
  const records = await db.skippedRecord.findMany({
    where: { id: { in: ids } },
    orderBy: { id: 'asc' },
    include: { group: { select: { phase: true, step: { select: { name: true } } } } },
  });
  const replays = await db.jobExecution.findMany({
    where: { instanceId: { in: records.flatMap((record) => record.replayInstanceId ?? []) }, latest: true },
    select: { id: true, status: true, instanceId: true },
  });
  return records.map(({ group, ...record }) => ({
    ...record,
    step: group.step.name,
    phase: group.phase,
    replay: replays.find((replay) => replay.instanceId === record.replayInstanceId) ?? null,
  }));
}

export type SkipGroupRow = SkipGroup & { step: string };

/**
 * In the order in which their causes first arose, which a running step does not change. The stored count takes in the
 * last few records, whose chunks may not have committed, so those are counted off. Without an upper bound on `seq`,
 * PostgreSQL expects a third of the step's records among them, and reads the whole table.
 */
export async function findSkipGroups(
  { db }: Repository,
  executionId: number,
  { after = 0, limit }: { after?: number; limit: number },
): Promise<SkipGroupRow[]> {
  const rows = await db.$queryRaw<(SkipGroupRow & { committed: bigint })[]>`
    SELECT * FROM (
      SELECT g.*, s.name AS step, g.count - (SELECT count(*) FROM skipped_record r
        WHERE r."stepId" = s.id AND r.seq > s."checkpointSeq" AND r.seq <= 9223372036854775807
          AND r."groupId" + 0 = g.id) AS committed
      FROM skip_group g JOIN step_execution s ON s.id = g."stepId"
      WHERE g."executionId" = ${executionId} AND g.id > ${after}
    ) counted WHERE committed > 0 ORDER BY id LIMIT ${limit}`;
  return rows.map(({ committed, ...group }) => ({ ...group, count: Number(committed) }));
}

/** By step execution. Partitions count towards their step. */
export async function replayedCounts({ db }: Repository, instanceId: number): Promise<Map<number, number>> {
  const rows = await db.$queryRaw<{ step: number | bigint; replayed: bigint }[]>`
    SELECT coalesce(s."parentId", s.id) AS step, sum(g."replayedCount") AS replayed
    FROM job_execution e CROSS JOIN skip_group g CROSS JOIN step_execution s
    WHERE e."instanceId" = ${instanceId} AND g."executionId" = e.id AND g."replayedCount" > 0 AND s.id = g."stepId"
    GROUP BY 1`;
  return new Map(rows.map((row) => [Number(row.step), Number(row.replayed)]));
}
