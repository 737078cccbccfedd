import { findLogLines } from '../../repository/history/logs.ts';
import { storable } from '../../repository/recording/ownership.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Page } from '../../views/common.ts';
import { LogLine, type LogQuery } from '../../views/execution.ts';
import { requireExecution, requireStep } from './lookup.ts';
import { keyOf, mapPage, paged } from './paging.ts';

const LINES_A_PAGE = 200;
const LEVELS = LogLine.shape.level.options;

export async function listLogs(repository: Repository, id: number, query: LogQuery): Promise<Page<LogLine>> {
  await requireExecution(repository, id);
  const filter = {
    executionId: id,
    step: query.stepId === undefined ? undefined : await requireStep(repository, id, query.stepId),
    levels: query.level && LEVELS.slice(LEVELS.indexOf(query.level)),
    search: query.search && storable(query.search),
    newestFirst: query.order === 'newest',
    after: keyOf(query, Number.MAX_SAFE_INTEGER)[0],
  };
  const page = await paged(query.limit ?? LINES_A_PAGE, (limit) => findLogLines(repository, filter, limit));
  return mapPage(page, (row) => ({
    id: Number(row.id),
    at: row.at.toISOString(),
    stepId: row.stepId,
    level: row.level as LogLine['level'],
    stream: row.stream as LogLine['stream'],
    message: row.message,
  }));
}
