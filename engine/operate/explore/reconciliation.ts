import { sumCounters } from '../../define/checkpoint.ts';
import type { StepSummary } from '../../repository/history/executions.ts';
import type { Counters } from '../../views/common.ts';
import type { Reconciliation } from '../../views/execution.ts';

type Counted = Pick<
  StepSummary,
  'id' | 'executionId' | 'name' | 'kind' | 'status' | 'pass' | 'checkpointId' | 'provisional'
> &
  Partial<Pick<StepSummary, 'leavesWork' | 'partitionCount'>> &
  Record<keyof Counters, number | bigint>;

/** `steps` are those of one round's attempts, oldest first. `replayed` is by step execution. */
export function reconcile(steps: Counted[], replayed: Map<number, number>): Reconciliation[] {
  const chunkSteps = steps.filter((step) => step.kind === 'chunk');
  return [...new Set(chunkSteps.map((step) => step.name))].map((name) => {
    const all = chunkSteps.filter((step) => step.name === name);
    // A step that a restart runs again from the top reads the same input, under a new checkpoint. Only the last counts.
    const checkpoints = new Map(all.map((run) => [run.pass, run.checkpointId]));
    const runs = all.filter((run) => run.checkpointId === checkpoints.get(run.pass));
    const sum = sumCounters(runs);
    const complete = runs.at(-1)?.status === 'COMPLETED';
    const writing = runs.filter((run) => run.writeCount > 0);
    return {
      step: name,
      ...sum,
      attempts: new Set(runs.map((run) => run.executionId)).size,
      complete,
      provisional: runs.some((run) => run.provisional),
      // Partitions publish one by one.
      unpublished:
        !complete && writing.length > 0 && writing.every((run) => run.leavesWork === false && !run.partitionCount),
      balanced: sum.readCount === sum.writeCount + sum.filterCount + sum.processSkipCount + sum.writeSkipCount,
      replayedCount: runs.reduce((count, run) => count + (replayed.get(run.id) ?? 0), 0),
    };
  });
}
