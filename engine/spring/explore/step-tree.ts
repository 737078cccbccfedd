import { sumCounters } from '../../define/checkpoint.ts';
import { durationMs } from '../../repository/statistics.ts';
import type { Failure } from '../../views/failure.ts';
import { skipCount } from '../../views/run-facts.ts';
import { type ExecutionRow, lastUpdate, type StepRow } from '../tables/rows.ts';
import { failureIn } from './failure.ts';

export interface Step extends StepRow {
  partitions: Step[];
  kind: 'chunk' | 'tasklet';
  startedAt: Date;
  /** Of the whole step, once it has ended. */
  recordsPerSecond: number | null;
}

const recordsOf = (row: StepRow): number => row.readCount + row.writeCount + row.filterCount + skipCount(row);

/** Spring records no parent. A partition is named `STEP:PARTITION`, and is made while its manager runs. */
function managerOf(row: StepRow, earlier: StepRow[]): StepRow | undefined {
  const colon = row.name.indexOf(':');
  if (colon < 0) return undefined;
  return (
    earlier.findLast(({ name }) => name === row.name.slice(0, colon)) ??
    earlier.findLast(({ endedAt }) => !endedAt || endedAt > row.createdAt)
  );
}

function toStep(own: StepRow, parts: StepRow[] = []): Step {
  // Spring adds up the partitions only when all have ended.
  const sum = parts.length > 0 && recordsOf(own) === 0 && sumCounters(parts);
  const row = { ...own, ...sum, updatedAt: lastUpdate([own, ...parts]) };
  const kind = recordsOf(row) > 0 ? 'chunk' : 'tasklet';
  const ms = durationMs(row);
  return {
    ...row,
    kind,
    partitions: parts.map((part) => toStep(part)),
    startedAt: row.startedAt ?? row.createdAt,
    recordsPerSecond: kind === 'chunk' && ms ? (row.readCount * 1000) / ms : null,
  };
}

/** One execution's steps, with the partitions under their managers. */
export function stepTree(rows: StepRow[] = []): Step[] {
  const steps: StepRow[] = [];
  const partitions = new Map<StepRow, StepRow[]>();
  for (const row of rows) {
    const manager = managerOf(row, steps);
    if (manager) partitions.get(manager)?.push(row);
    else {
      steps.push(row);
      partitions.set(row, []);
    }
  }
  return steps.map((row) => toStep(row, partitions.get(row)));
}

const hasFailed = ({ status, exitCode }: StepRow | ExecutionRow): boolean =>
  status === 'FAILED' || (['ABANDONED', 'UNKNOWN'].includes(status) && exitCode === 'FAILED');

export function stepFailure(step: Step): Failure | null {
  if (!hasFailed(step)) return null;
  // A manager says only that a partition failed.
  const partition = step.partitions.find(hasFailed);
  return { ...failureIn((partition ?? step).exitMessage, step.name), ...(partition && { partition: partition.name }) };
}

export function executionFailure(execution: ExecutionRow, steps: Step[]): Failure | null {
  if (!hasFailed(execution)) return null;
  const step = steps.findLast(hasFailed);
  return step?.exitMessage || step?.partitions.length
    ? stepFailure(step)
    : failureIn(execution.exitMessage, step?.name ?? null);
}

/**
 * Gives one `checkpointId` to the runs of a step that shared its work. `attempts` are one instance's, oldest first:
 * a step resumes unless it has completed.
 */
export function withCheckpoints(attempts: Step[][]): (Step & { checkpointId: string; pass: number })[][] {
  const resumed = new Map<string, string>();
  return attempts.map((steps) =>
    steps.map((step) => {
      const checkpointId = resumed.get(step.name) ?? `${step.id}`;
      if (step.status === 'COMPLETED') resumed.delete(step.name);
      else resumed.set(step.name, checkpointId);
      return { ...step, checkpointId, pass: 0 };
    }),
  );
}
