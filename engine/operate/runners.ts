import type { PreparedLaunch } from '../define/assignment.ts';
import type { RunnerService } from '../define/runner.ts';
import type { JobExecution } from '../repository/repository.ts';

/** A process that holds, or is ready to load, one job file. */
export interface Runner extends Pick<RunnerService, 'describe' | 'prepare' | 'preview' | 'discard'> {
  /** Hands it an execution, which the host then sees through to its end. */
  start(file: string, execution: JobExecution, launch: PreparedLaunch): void;
  /** Lets it go, unless it has been started. With a file, it may serve a launch of that file that follows at once. */
  release(loaded?: string): void;
}

/** What the host lends to the operator and the registry. */
export interface Runners {
  /** Names this host on its executions. */
  readonly owner: string;
  readonly leaseMs: number;
  readonly maxConcurrentRuns: number;
  /** A server leaves a waiting run to any server. A command keeps it, since it may have another folder and settings. */
  readonly role: 'server' | 'worker' | 'command';
  /** False where jobs have no files, which a worker could load. */
  readonly hasWorkers: boolean;
  /** Tells the host of a run that it has made, and that waits. */
  hold(execution: JobExecution): void;
  acquire(file: string): Runner;
  /** Ends the execution as FAILED if its host is dead, waiting out the grace of a lease that has lapsed. */
  recover(executionId: number): Promise<void>;
  /** Resolves when this host has ended the execution, or when it is time to look in the repository again. */
  nextChange(executionId: number, signal?: AbortSignal): Promise<void>;
  /** Looks at once for stop requests. */
  wake(): void;
}
