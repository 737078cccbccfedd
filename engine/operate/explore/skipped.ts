import { load, toJson } from '../../define/saved.ts';
import { findSkipGroups, findSkipped, type SkippedRow } from '../../repository/history/skipped.ts';
import { replayObstacle } from '../../repository/replay-obstacle.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Page, PageQuery, Status } from '../../views/common.ts';
import type { Phase } from '../../views/failure.ts';
import type { SkipGroup, SkippedQuery, SkippedRecord } from '../../views/skipped.ts';
import { requireExecution, requireStep } from './lookup.ts';
import { keyOf, LARGEST_ID, mapPage, PAGE_SIZE, paged } from './paging.ts';

export async function listSkipGroups(repository: Repository, id: number, query: PageQuery): Promise<Page<SkipGroup>> {
  const obstacle = await replayObstacle(repository.db, await requireExecution(repository, id));
  const [after] = keyOf(query, LARGEST_ID);
  const page = await paged(query.limit ?? PAGE_SIZE, (limit) => findSkipGroups(repository, id, { after, limit }));
  return mapPage(page, (row) => ({
    id: row.id,
    stepId: row.stepId,
    step: row.step,
    phase: row.phase as Phase,
    cause: row.cause,
    count: row.count,
    replayedCount: row.replayedCount,
    obstacle: obstacle ?? (row.replayedCount < row.count ? null : 'Every record of this group has been replayed.'),
  }));
}

export async function listSkipped(
  repository: Repository,
  id: number,
  query: SkippedQuery,
): Promise<Page<SkippedRecord>> {
  await requireExecution(repository, id);
  const filter = {
    executionId: id,
    step: query.stepId === undefined ? undefined : await requireStep(repository, id, query.stepId),
    groupId: query.groupId,
    after: keyOf(query, Number.MAX_SAFE_INTEGER)[0],
  };
  const page = await paged(query.limit ?? PAGE_SIZE, (limit) => findSkipped(repository, filter, limit));
  return mapPage(page, toSkippedRecord);
}

export function toSkippedRecord(row: SkippedRow): SkippedRecord {
  return {
    id: Number(row.id),
    executionId: row.executionId,
    step: row.step,
    groupId: row.groupId,
    phase: row.phase as Phase,
    number: Number(row.number),
    source: row.source,
    line: row.line === null ? null : Number(row.line),
    key: row.key,
    content: JSON.parse(row.content),
    message: row.message,
    errors: JSON.parse(row.errors),
    record: toJson(load(row.correction ?? row.record)),
    corrected: row.correction !== null,
    replay: row.replay && { executionId: row.replay.id, status: row.replay.status as Status },
  };
}
