import type { RemotePartition } from '../../define/partition.ts';
import type { Slice, SliceResult } from '../../define/slice.ts';

/** A message for any worker. It holds no parameters: the worker reads them, and their secrets, from the repository. */
export type Task = {
  /** The sender's version of Batchyard. This field and an answer's `refusal` are all that two releases must agree on. */
  release: string;
  executionId: number;
  /** The step execution that waits for it. */
  stepId: number;
} & ({ partition: RemotePartition; inputs: InputFile[] } | { slice: Slice });

/** A file that the step's own host can see, so a worker must see it too. */
export interface InputFile {
  path: string;
  size: number;
}

/** A partition's outcome is in the repository, so its answer is empty. So is that of a task which must be sent again. */
export interface Answer {
  result?: SliceResult;
  refusal?: { workerId: string; reason: string };
}
