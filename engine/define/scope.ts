import type { Counters, Status } from '../views/common.ts';
import type { Log } from './log.ts';
import type { Partition } from './partition.ts';

export type Values = Record<string, unknown>;

export interface StepSummary {
  status: Status;
  exitCode: string;
  /** Summed over the instance's attempts. */
  counts: Counters;
  /** The files that it wrote. */
  files: string[];
}

/** What every function of a job is given. */
export interface JobScope<P = Values, C = Values> {
  readonly parameters: P;
  /** Data that steps pass on. Change it in place: it is saved with each commit, and rolled back with a failed one. */
  readonly context: C;
  /** The steps that have ended or been passed over, by name. */
  readonly steps: Readonly<Record<string, StepSummary>>;
  readonly execution: { readonly id: number; readonly instanceId: number; readonly attempt: number };
  /** Whether this run only replays skipped records. */
  readonly replay: boolean;
  readonly log: Log;
  /** Aborts when the run is asked to stop, or runs out of time. Throw its reason to give up the work in hand. */
  readonly signal: AbortSignal;
}

/** What the functions of a step are given. */
export interface Scope<P = Values, C = Values, V = unknown> extends JobScope<P, C> {
  /** The part of the input that this copy of a partitioned step works on. Elsewhere it is named `all`. */
  readonly partition: Partition<V>;
  /** Like `context`, but the step's own, and empty when it first starts. */
  readonly state: Values;
  /** Takes the place of COMPLETED, for transitions to match. */
  setExitCode(code: string): void;
}

export interface TaskletScope<P = Values, C = Values> extends Scope<P, C> {
  /** Adds to the step's counters, if this call commits. */
  count(counts: Partial<Pick<Counters, 'readCount' | 'writeCount' | 'filterCount'>>): void;
}

/** Return it from a tasklet to commit and be called again. */
export const REPEAT: unique symbol = Symbol.for('batchyard.repeat');
