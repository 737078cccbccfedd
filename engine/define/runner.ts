import type { Preview, PreviewRequest } from '../views/actions.ts';
import type { JobDescription } from '../views/job.ts';
import type { Assignment, Leftovers, PreparedLaunch } from './assignment.ts';
import type { RemotePartition } from './partition.ts';
import type { Values } from './scope.ts';
import type { Briefing, Slice, SliceResult } from './slice.ts';

/** With a built-in job's name after it, this stands in for the job's file. */
export const BUILT_IN = 'built-in:';

/** What a runner does for its host. A file that does not load, and wrong parameters, are a `Refusal`. */
export interface RunnerService {
  describe(file: string): Promise<JobDescription>;
  /** `inherited` values are an earlier run's. They stand in for missing ones, if the job still has them. */
  prepare(file: string, parameters: Values, inherited?: Values): Promise<PreparedLaunch>;
  preview(file: string, request: PreviewRequest): Promise<Preview>;
  discard(file: string, parameters: Values, attempt: number, leftovers: Leftovers): Promise<void>;
  /** Returns once the execution's end is in the journal. */
  execute(file: string, assignment: Assignment): Promise<void>;
  /** A hash of the job file and of the project's modules that it loads. */
  fingerprint(file: string): Promise<string>;
  /** For a worker. Returns once the partition's end is in the journal. */
  runPartition(file: string, briefing: Briefing, order: RemotePartition): Promise<void>;
  processSlice(file: string, briefing: Briefing, slice: Slice): Promise<SliceResult>;
  /** Asks one execution, or all, to stop at the next commit. */
  stop(executionId?: number): Promise<void>;
}
