import { loadCheckpoint } from '../../define/checkpoint.ts';
import { toJson } from '../../define/saved.ts';
import { loadContext } from '../../define/saved-context.ts';
import { type StepSummary, withSteps } from '../../repository/history/executions.ts';
import { findPartitions, surveyPartitions } from '../../repository/history/partitions.ts';
import { usualRuns } from '../../repository/history/runs.ts';
import type { JobExecution, Repository } from '../../repository/repository.ts';
import { durationMs, median } from '../../repository/statistics.ts';
import type { StepDetail } from '../../views/execution.ts';
import type { PartitionPage, PartitionQuery } from '../../views/partitions.ts';
import { requireExecution, requireStep } from './lookup.ts';
import { keyOf, LARGEST_ID, mapPage, PAGE_SIZE, paged } from './paging.ts';
import { toStep } from './shapes.ts';

export async function stepDetail(repository: Repository, id: number, stepId: number): Promise<StepDetail> {
  const step = await requireStep(repository, id, stepId);
  const execution = await requireExecution(repository, id);
  const context = loadContext(execution.context).values;
  const checkpoint = step.checkpoint === null ? undefined : loadCheckpoint(step.checkpoint);
  return {
    ...toStep(step),
    samples: JSON.parse(step.samples),
    usual: await usualOf(repository, execution, step),
    resumesAt: step.resumesAt,
    lagSeconds: checkpoint?.lagSeconds ?? null,
    position: toJson(checkpoint?.reader),
    state: toJson(checkpoint?.state),
    // A checkpoint holds only the values that its step has changed.
    context: toJson({ ...context, ...checkpoint?.context }),
  };
}

async function usualOf(
  repository: Repository,
  execution: JobExecution,
  step: StepSummary,
): Promise<StepDetail['usual']> {
  if (step.parentId !== null) return null;
  return usualOfStep(await withSteps(repository, await usualRuns(repository.db, execution)), step.name);
}

export function usualOfStep(
  runs: { steps: Pick<StepSummary, 'name' | 'status' | 'startedAt' | 'endedAt' | 'recordsPerSecond'>[] }[],
  stepName: string,
): StepDetail['usual'] {
  const earlier = runs.flatMap(
    (run) => run.steps.find(({ name, status }) => name === stepName && status === 'COMPLETED') ?? [],
  );
  if (earlier.length === 0) return null;
  const rates = earlier.flatMap((run) => run.recordsPerSecond ?? []);
  return {
    durationMs: median(earlier.map((run) => durationMs(run) ?? 0)),
    recordsPerSecond: rates.length > 0 ? median(rates) : null,
    runs: earlier.length,
  };
}

export async function listPartitions(
  repository: Repository,
  id: number,
  stepId: number,
  query: PartitionQuery,
): Promise<PartitionPage> {
  const survey = await surveyPartitions(repository, await requireStep(repository, id, stepId));
  const [after] = keyOf(query, LARGEST_ID);
  const page = await paged(query.limit ?? PAGE_SIZE, (limit) =>
    findPartitions(repository, survey, { only: query.only, after, limit }),
  );
  const { summary } = survey;
  return { ...mapPage(page, (row) => ({ ...toStep(row), straggler: row.straggler })), summary };
}
