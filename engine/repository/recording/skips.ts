import { maskCause } from '../../define/cause.ts';
import type { ReplayRecord, SharedSkipLimit, SkipEntry } from '../../define/journal.ts';
import type { Repository, TransactionClient } from '../repository.ts';
import { asStepOwner, storable } from './ownership.ts';

/** Messages that differ in ways the masks miss would otherwise make a group of each record. */
const MAX_GROUPS = 100;
const OTHER_CAUSES = 'Other causes';

/** Replaces the records stored for one commit, so that a chunk which is tried again stores each of them once. */
export function storeSkips(
  repository: Repository,
  executionId: number,
  stepId: number,
  seq: number,
  skips: SkipEntry[],
  limit?: SharedSkipLimit,
): Promise<number> {
  return asStepOwner(repository, executionId, stepId, async (db) => {
    await dropSkips(db, stepId, { equals: seq });
    const excess = limit ? await excessOver(db, executionId, limit) : 0;
    if (excess > 0) return excess;
    const known = await db.skipGroup.findMany({ where: { stepId }, select: { id: true, phase: true, cause: true } });
    const groups = new Map(known.map(({ id, phase, cause }) => [`${phase} ${cause}`, id]));
    const added = new Map<number, number>();
    const data = [];
    for (const { phase, message, source, key, content, errors, ...record } of skips) {
      const masked = storable(maskCause(message, source));
      const cause = groups.has(`${phase} ${masked}`) || groups.size < MAX_GROUPS ? masked : OTHER_CAUSES;
      const groupId =
        groups.get(`${phase} ${cause}`) ??
        (await db.skipGroup.create({ data: { executionId, stepId, phase, cause } })).id;
      groups.set(`${phase} ${cause}`, groupId);
      added.set(groupId, (added.get(groupId) ?? 0) + 1);
      const texts = { message: storable(message), source: storable(source), key: key && storable(key) };
      data.push({
        ...record,
        ...texts,
        executionId,
        stepId,
        groupId,
        seq,
        content: JSON.stringify(content),
        errors: JSON.stringify(errors),
      });
    }
    await db.skippedRecord.createMany({ data });
    for (const [id, increment] of added)
      await db.skipGroup.updateMany({ where: { id }, data: { count: { increment } } });
    return 0;
  });
}

/** Skips are stored before they commit, and one at a time for each execution, so no two partitions take the same room. */
async function excessOver(
  db: TransactionClient,
  executionId: number,
  { managerId, mostBefore, excused }: SharedSkipLimit,
): Promise<number> {
  const step = { executionId, parentId: managerId };
  const { _sum } = await db.skipGroup.aggregate({ where: { executionId, step }, _sum: { count: true } });
  const excess = (_sum.count ?? 0) - mostBefore;
  if (excess <= 0 || excused.length === 0) return excess;
  const OR = excused.map(({ checkpointId, number }) => ({ number, group: { step: { ...step, checkpointId } } }));
  return excess - (await db.skippedRecord.count({ where: { executionId, OR } }));
}

export async function dropSkips(
  db: TransactionClient,
  stepId: number,
  seq: { gt: number } | { equals: number },
): Promise<void> {
  const groups = await db.skippedRecord.groupBy({ by: ['groupId'], where: { stepId, seq }, _count: true });
  if (groups.length === 0) return;
  await db.skippedRecord.deleteMany({ where: { stepId, seq } });
  for (const { groupId: id, _count: decrement } of groups) {
    await db.skipGroup.updateMany({ where: { id }, data: { count: { decrement } } });
  }
  await db.skipGroup.deleteMany({ where: { stepId, count: 0 } });
}

export async function replayRecords(
  { db }: Repository,
  executionId: number,
  afterId: number,
  limit: number,
): Promise<ReplayRecord[]> {
  const { instanceId } = await db.jobExecution.findUniqueOrThrow({
    where: { id: executionId },
    select: { instanceId: true },
  });
  const rows = await db.skippedRecord.findMany({
    where: { replayInstanceId: instanceId, id: { gt: afterId } },
    orderBy: { id: 'asc' },
    take: limit,
  });
  return rows.map(({ id, number, source, line, key, content, record, correction }) => ({
    id: Number(id),
    number: Number(number),
    source,
    line: line === null ? null : Number(line),
    key,
    content: JSON.parse(content),
    record: correction ?? record,
  }));
}
