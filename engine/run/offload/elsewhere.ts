import type { Slice, SliceResult } from '../../define/slice.ts';
import { type ChunkOptions, waitSecondsOf } from '../../define/step-options.ts';
import { untilAborted } from '../interruption.ts';
import { briefingOf } from '../job-run.ts';
import type { StepRun } from '../step-run.ts';

/** Until workers have said how many they take. */
const FIRST_SLOTS = 4;
/** A thread's slices shrink to this share of its work, so that none stands idle for long at the chunk's end. */
const LEAST_SHARE = 1 / 16;

/** Where a step's processors run, if not in its own thread. */
export interface Elsewhere {
  /** Of the next slice, with `left` of a chunk's items still to send. */
  sliceSize(left: number, items: number): number;
  process(slice: Slice): Promise<SliceResult>;
}

export function elsewhereFor(
  { run, id, scope }: StepRun,
  { threads, remote, partition }: ChunkOptions,
): Elsewhere | undefined {
  const { journal, hasWorkers, processOnThread } = run.environment;
  if (remote && partition === undefined && hasWorkers) {
    let slots = FIRST_SLOTS;
    return {
      sliceSize: (_left, items) => items / slots,
      process: async (slice) => {
        const sent = journal.sendSlice(run.assignment.executionId, id, slice, waitSecondsOf(remote));
        // There may be no worker to wait for.
        const answer = await untilAborted(sent, scope.signal);
        slots = Math.max(answer.slots, 1);
        return answer.result;
      },
    };
  }
  // Jobs that have no file still send their items as text, so that a test meets the errors that a real run would.
  if (threads === undefined && !(remote && partition === undefined)) return undefined;
  const count = threads ?? 1;
  return {
    sliceSize: (left, items) => Math.max(left / 2, items * LEAST_SHARE) / count,
    process: (slice) => processOnThread(briefingOf(run), slice, count),
  };
}
