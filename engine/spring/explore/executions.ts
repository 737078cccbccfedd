import { keyOf, PAGE_SIZE, paged } from '../../operate/explore/paging.ts';
import { reconcile } from '../../operate/explore/reconciliation.ts';
import { usualOfStep } from '../../operate/explore/steps.ts';
import { STRAGGLER } from '../../repository/history/partitions.ts';
import type { Page } from '../../views/common.ts';
import type { Execution, ExecutionDetail, ExecutionQuery, StepDetail } from '../../views/execution.ts';
import type { PartitionPage, PartitionQuery } from '../../views/partitions.ts';
import { Refusal } from '../../views/refusal.ts';
import { NOT_RECORDED } from '../../views/source-names.ts';
import { contextOf } from '../context/context.ts';
import type { Tables } from '../tables/database.ts';
import { type ExecutionRow, executionsOfInstances, isRunning } from '../tables/rows.ts';
import { type Filter, requireExecution, searchExecutions } from '../tables/search.ts';
import { failureGroups } from './overview.ts';
import { type Look, NO_GRAPH, type Run, toAttempts, toExecutions, toStepExecution, withSteps } from './shapes.ts';
import { type Step, withCheckpoints } from './step-tree.ts';
import { unusualAbout, usualRuns } from './usual.ts';

export async function listExecutions(
  look: Look,
  query: ExecutionQuery,
  more: Pick<Filter, 'within' | 'seen'>,
): Promise<Page<Execution>> {
  const { tables } = look;
  if (query.startedBy) throw new Refusal('invalid-request', NOT_RECORDED.startedBy);
  const [before] = keyOf(query, Number.MAX_SAFE_INTEGER);
  const groups = query.sameCauseAs === undefined ? undefined : await failureGroups(tables, more.within);
  const ids =
    groups && (groups.find((group) => group.some(({ id }) => id === query.sameCauseAs)) ?? []).map(({ id }) => id);
  const page = await paged(query.limit ?? PAGE_SIZE, (limit) =>
    searchExecutions(tables, { ...query, ...more, before, ids }, limit),
  );
  return { items: await toExecutions(look, page.items), next: page.next };
}

/** Oldest first. */
export async function attemptsOf(tables: Tables, instanceId: number): Promise<Run[]> {
  return withSteps(tables, (await executionsOfInstances(tables, [instanceId])).reverse());
}

export async function executionDetail(look: Look, id: number): Promise<ExecutionDetail> {
  const { tables } = look;
  const [execution] = (await toExecutions(look, [await requireExecution(tables, id)])) as [Execution];
  const attempts = await attemptsOf(tables, execution.instanceId);
  const steps = withCheckpoints(attempts.map((attempt) => attempt.steps)).flat();
  // An attempt that resumed a step and found nothing left has no counts to show its kind.
  const chunked = new Set(steps.flatMap(({ name, kind }) => (kind === 'chunk' ? name : [])));
  return {
    ...execution,
    unusual: await unusualAbout(tables, execution),
    graph: NO_GRAPH,
    context: await contextOf(tables, 'JOB', id),
    attempts: toAttempts(attempts),
    reconciliation: reconcile(
      steps.map((step) => ({ ...step, provisional: false, kind: chunked.has(step.name) ? 'chunk' : step.kind })),
      new Map(),
    ),
  };
}

async function requireStep(tables: Tables, id: number, stepId: number): Promise<[Step, ExecutionRow]> {
  const row = await requireExecution(tables, id);
  const steps = (await withSteps(tables, [row])).flatMap((run) => run.steps);
  const step = steps.flatMap((it) => [it, ...it.partitions]).find((it) => it.id === stepId);
  if (!step) throw new Refusal('not-found', `Execution ${id} has no step ${stepId}.`);
  return [step, row];
}

export async function stepDetail(look: Look, id: number, stepId: number): Promise<StepDetail> {
  const [step, execution] = await requireStep(look.tables, id, stepId);
  return {
    ...toStepExecution(look, step),
    samples: look.sampler.samplesOf(stepId),
    usual: usualOfStep(await usualRuns(look.tables, execution), step.name),
    resumesAt: null,
    lagSeconds: null,
    position: null,
    state: await contextOf(look.tables, 'STEP', stepId),
    context: await contextOf(look.tables, 'JOB', id),
  };
}

export async function listPartitions(
  look: Look,
  id: number,
  stepId: number,
  query: PartitionQuery,
): Promise<PartitionPage> {
  const [{ partitions }] = await requireStep(look.tables, id, stepId);
  const now = Date.now();
  // One that waits for a thread has not begun.
  const msOf = (it: Step): number =>
    it.status === 'STARTING' ? 0 : (it.endedAt?.getTime() ?? now) - it.startedAt.getTime();
  const times = partitions.flatMap((it) => (it.status === 'COMPLETED' ? msOf(it) : [])).sort((a, b) => a - b);
  const medianMs = times.length > 1 ? (times[(times.length - 1) >> 1] ?? null) : null;
  const slowMs =
    medianMs === null ? Infinity : Math.max(medianMs * STRAGGLER.factor, medianMs + STRAGGLER.leastExtraMs);
  const kinds = {
    running: partitions.filter(isRunning),
    failed: partitions.filter(({ status }) => status === 'FAILED'),
    stragglers: partitions.filter((it) => msOf(it) > slowMs),
  };
  const [after = -1] = keyOf(query, Number.MAX_SAFE_INTEGER);
  const chosen = (query.only ? kinds[query.only] : partitions).filter((it) => it.id > after);
  const { items, next } = await paged(query.limit ?? PAGE_SIZE, async () => chosen);
  return {
    items: items.map((it) => ({ ...toStepExecution(look, it), straggler: msOf(it) > slowMs })),
    next,
    summary: {
      completed: times.length,
      running: kinds.running.length,
      failed: kinds.failed.length,
      stragglers: kinds.stragglers.length,
      medianMs,
    },
  };
}
