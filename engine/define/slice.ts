import type { Assignment } from './assignment.ts';
import type { LogLevel } from './log.ts';

/** What a thread or a worker must know of an execution to run a part of it. */
export interface Briefing
  extends Pick<Assignment, 'executionId' | 'instanceId' | 'attempt' | 'parameters' | 'options'> {
  /** The job of the file, or one that it runs as a step. */
  job: string;
}

/** Items for a run of `.process` and `.expand` stages in another thread or process. Text is from `save`. */
export interface Slice {
  step: string;
  /** The first of the stages, and the one after the last. */
  stages: [number, number];
  items: string;
  /** The scope's `context`, `state`, `steps` and `partition`. */
  surroundings: string;
}

export type SliceResult =
  | {
      /** For each item, what it became; or null if it failed, and must be tried where errors are handled. */
      results: string;
      isAsync: boolean;
      logs: { level: LogLevel; message: string }[];
    }
  | { fault: string };
