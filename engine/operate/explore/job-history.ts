import { skipCount, sumCounters } from '../../define/checkpoint.ts';
import { type StepSummary, withSteps } from '../../repository/history/executions.ts';
import { durationMs, median } from '../../repository/statistics.ts';
import type { Status } from '../../views/common.ts';
import type { JobHistory } from '../../views/job.ts';
import { requireRuns, type Sources, toRunMark } from './jobs.ts';

const RUNS = 50;

type StepStatistics = JobHistory['steps'][number];

export async function jobHistory(sources: Sources, name: string): Promise<JobHistory> {
  const all = await requireRuns(sources, name, RUNS);
  // A replay of a few records would distort every trend.
  const runs = await withSteps(
    sources.repository,
    all.filter((run) => run.replayOfId === null),
  );
  const steps = runs.flatMap((run) => run.steps);
  // A restart begins in the middle, so the longest run gives the steps their order.
  const names = runs.toSorted((a, b) => b.steps.length - a.steps.length).flatMap((run) => run.steps.map(nameOf));
  return {
    runs: runs.map((run) => ({
      ...toRunMark(run, run.steps),
      steps: run.steps.map((step) => ({
        id: step.id,
        name: step.name,
        status: step.status as Status,
        durationMs: durationMs(step),
      })),
    })),
    steps: [...new Set(names)].map((stepName) =>
      statisticsOf(
        stepName,
        steps.filter((step) => step.name === stepName),
      ),
    ),
  };
}

function nameOf(step: StepSummary): string {
  return step.name;
}

/** Figures come from steps that did the whole work, and so neither broke off nor resumed. */
function statisticsOf(name: string, steps: StepSummary[]): StepStatistics {
  const completed = steps.filter(
    (step) =>
      step.status === 'COMPLETED' && !steps.some((other) => other !== step && other.checkpointId === step.checkpointId),
  );
  const spread = (measure: (step: StepSummary) => number | null): StepStatistics['durationMs'] => {
    const values = completed.flatMap((step) => measure(step) ?? []);
    if (values.length === 0) return null;
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return { min: Math.min(...values), median: median(values), mean, max: Math.max(...values) };
  };
  return {
    name,
    runs: steps.length,
    failures: steps.filter((step) => step.status === 'FAILED').length,
    durationMs: spread(durationMs),
    readCount: spread((step) => Number(step.readCount)),
    writeCount: spread((step) => Number(step.writeCount)),
    skipCount: spread((step) => skipCount(sumCounters([step]))),
    recordsPerSecond: spread((step) => step.recordsPerSecond),
  };
}
