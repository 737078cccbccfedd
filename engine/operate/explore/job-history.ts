import { sumCounters } from '../../define/checkpoint.ts';
import { type StepSummary, withSteps } from '../../repository/history/executions.ts';
import { durationMs, median } from '../../repository/statistics.ts';
import type { Counters, Status } from '../../views/common.ts';
import type { JobHistory } from '../../views/job.ts';
import { skipCount } from '../../views/run-facts.ts';
import { requireRuns, type Sources, toRunMark } from './jobs.ts';

const RUNS = 50;

type Measured = Pick<StepSummary, 'name' | 'status' | 'checkpointId' | 'startedAt' | 'endedAt' | 'recordsPerSecond'> &
  Record<keyof Counters, number | bigint>;
type StepStatistics = JobHistory['steps'][number];

export async function jobHistory(sources: Sources, name: string): Promise<JobHistory> {
  const all = await requireRuns(sources, name, RUNS);
  // A replay of a few records would distort every trend.
  const runs = await withSteps(
    sources.repository,
    all.filter((run) => run.replayOfId === null),
  );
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
    steps: stepStatistics(runs.map((run) => run.steps)),
  };
}

/** `runs` holds the steps of each. */
export function stepStatistics(runs: Measured[][]): StepStatistics[] {
  const steps = runs.flat();
  // A restart begins in the middle, so the longest run gives the steps their order.
  const names = runs.toSorted((a, b) => b.length - a.length).flatMap((run) => run.map(({ name }) => name));
  return [...new Set(names)].map((name) =>
    statisticsOf(
      name,
      steps.filter((step) => step.name === name),
    ),
  );
}

/** Figures come from steps that did the whole work, and so neither broke off nor resumed. */
function statisticsOf(name: string, steps: Measured[]): StepStatistics {
  const completed = steps.filter(
    (step) =>
      step.status === 'COMPLETED' && !steps.some((other) => other !== step && other.checkpointId === step.checkpointId),
  );
  const spread = (measure: (step: Measured) => number | null): StepStatistics['durationMs'] => {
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
