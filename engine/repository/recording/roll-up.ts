import { type NO_COUNTS, sumCounters } from '../../define/checkpoint.ts';
import type { PartitionSums } from '../../define/journal.ts';
import type { TimeSplit } from '../../views/execution.ts';
import type { StepExecution, TransactionClient } from '../repository.ts';

const SUMMED = {
  readCount: true,
  writeCount: true,
  filterCount: true,
  commitCount: true,
  rollbackCount: true,
  readSkipCount: true,
  processSkipCount: true,
  writeSkipCount: true,
  readMs: true,
  processMs: true,
  writeMs: true,
  progress: true,
} as const satisfies Record<keyof typeof NO_COUNTS | keyof TimeSplit | 'progress', true>;

/**
 * Makes a partitioned step's row the sum of its partitions' rows. `done` is their progress, in whole partitions, and
 * `secondsLeft` is the slowest one's.
 */
export async function rollUp(
  db: TransactionClient,
  { id, executionId }: Pick<StepExecution, 'id' | 'executionId'>,
): Promise<Omit<PartitionSums, 'progress'> & { done: number; secondsLeft: number }> {
  const groups = await db.stepExecution.groupBy({
    by: ['provisional', 'guarantee', 'leavesWork', 'replaced'],
    where: { executionId, parentId: id },
    _sum: SUMMED,
    _max: { secondsLeft: true },
  });
  const sum = (column: keyof typeof SUMMED, of = groups): number =>
    of.reduce((total, { _sum }) => total + Number(_sum[column]), 0);
  const counters = sumCounters(groups.map(({ _sum }) => _sum as Record<keyof typeof NO_COUNTS, bigint>));
  const time = { readMs: sum('readMs'), processMs: sum('processMs'), writeMs: sum('writeMs') };
  const claimed = groups.filter(({ guarantee }) => guarantee !== null);
  await db.stepExecution.updateMany({
    where: { id },
    data: {
      ...counters,
      ...time,
      provisional: groups.some(({ provisional }) => provisional),
      leavesWork: claimed.some(({ leavesWork }) => leavesWork),
      guarantee: (claimed.find(({ guarantee }) => guarantee === 'at-least-once') ?? claimed[0])?.guarantee ?? null,
    },
  });
  const current = groups.filter(({ replaced }) => !replaced);
  const secondsLeft = Math.max(0, ...current.map(({ _max }) => _max.secondsLeft ?? 0));
  return { counters, time, done: sum('progress', current), secondsLeft };
}
