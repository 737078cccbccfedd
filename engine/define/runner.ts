import type { Preview, PreviewRequest } from '../views/actions.ts';
import type { JobDescription } from '../views/job.ts';
import type { Assignment, Leftovers, PreparedLaunch } from './assignment.ts';
import type { Values } from './scope.ts';

/** What a runner does for its host. A file that does not load, and wrong parameters, are a `Refusal`. */
export interface RunnerService {
  describe(file: string): Promise<JobDescription>;
  /** `inherited` values are an earlier run's. They stand in for missing ones, if the job still has them. */
  prepare(file: string, parameters: Values, inherited?: Values): Promise<PreparedLaunch>;
  preview(file: string, request: PreviewRequest): Promise<Preview>;
  discard(file: string, parameters: Values, attempt: number, leftovers: Leftovers): Promise<void>;
  /** Returns once the execution's end is in the journal. */
  execute(file: string, assignment: Assignment): Promise<void>;
  /** Asks one execution, or all, to stop at the next commit. */
  stop(executionId?: number): Promise<void>;
}
