import { toJson } from '../../define/saved.ts';
import { loadContext } from '../../define/saved-context.ts';
import { attemptsOf, executionsWithSteps, findExecution } from '../../repository/history/executions.ts';
import { searchExecutions } from '../../repository/history/search.ts';
import { replayedCounts } from '../../repository/history/skipped.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Page } from '../../views/common.ts';
import type { Execution, ExecutionDetail, ExecutionQuery } from '../../views/execution.ts';
import { requireExecution } from './lookup.ts';
import { keyOf, LARGEST_ID, mapPage, PAGE_SIZE, paged } from './paging.ts';
import { reconcile } from './reconciliation.ts';
import { toAttempts, toExecution } from './shapes.ts';

const LAST_MS = Date.UTC(9999, 0);

export async function listExecutions(
  repository: Repository,
  query: ExecutionQuery,
  within?: string[],
): Promise<Page<Execution>> {
  const [createdAt = 0, id] = keyOf(query, LAST_MS, LARGEST_ID);
  // No stored name holds a NUL, and PostgreSQL would refuse to compare one.
  if (`${query.job}${query.startedBy}`.includes('\0')) return { items: [], next: null };
  const like = query.sameCauseAs === undefined ? undefined : await findExecution(repository, query.sameCauseAs);
  if (like === null || like?.cause === null) return { items: [], next: null };
  const filter = {
    ...query,
    jobs: narrowed(narrowed(within, query.job), like?.job),
    cause: like?.cause,
    parameter: query.parameter || undefined,
    from: dateOf(query.from),
    to: dateOf(query.to),
    after: id === undefined ? undefined : { createdAt: new Date(createdAt), id },
  };
  const page = await paged(
    query.limit ?? PAGE_SIZE,
    async (limit) => executionsWithSteps(repository, await searchExecutions(repository, filter, limit)),
    (row) => [row.createdAt.getTime(), row.id],
  );
  return mapPage(page, toExecution);
}

function narrowed(jobs: string[] | undefined, job: string | undefined): string[] | undefined {
  return job === undefined ? jobs : (jobs ?? [job]).filter((other) => other === job);
}

/** Held within the years that both databases can compare. */
function dateOf(text: string | undefined): Date | undefined {
  return text === undefined ? undefined : new Date(Math.min(Math.max(Date.parse(text), 0), LAST_MS));
}

export async function executionDetail(repository: Repository, id: number): Promise<ExecutionDetail> {
  const found = await requireExecution(repository, id);
  const [attempts, replayed] = await Promise.all([
    attemptsOf(repository, [found.instanceId]),
    replayedCounts(repository, found.instanceId),
  ]);
  const execution = attempts.find((attempt) => attempt.id === id) ?? { ...found, steps: [] };
  const round = attempts.filter((attempt) => attempt.round === execution.round);
  return {
    ...toExecution(execution),
    graph: JSON.parse(execution.graph),
    context: toJson(loadContext(execution.context).values),
    attempts: toAttempts(attempts),
    reconciliation: reconcile(
      round.flatMap((attempt) => attempt.steps),
      replayed,
    ),
  };
}
