import type { Counters, Status } from '../views/common.ts';
import type { Phase } from '../views/failure.ts';
import type { Awaitable } from './awaitable.ts';
import type { Origin } from './reader.ts';
import type { JobScope, Scope, StepSummary, Values } from './scope.ts';

export interface ItemErrorEvent {
  step: string;
  phase: Phase;
  error: unknown;
  /** What the processor or the writer was given. A record that could not be read has none. */
  item: unknown;
  origin: Origin;
}

export interface RetryEvent {
  step: string;
  phase: Phase;
  error: unknown;
  /** The attempt that failed, from 1. */
  attempt: number;
  delaySeconds: number;
}

/** `before…` and `onSkip` run in the order of registration, the others in reverse. An error in one fails the step. */
export interface StepListener<P = Values, C = Values, Tx = unknown> {
  beforeStep?(event: { step: string }, scope: Scope<P, C>): unknown;
  /** Also after a failure or a stop. May return an exit code, which is kept if it is the more severe. */
  afterStep?(event: StepSummary & { step: string; error: unknown }, scope: Scope<P, C>): Awaitable<unknown>;
  beforeChunk?(event: { step: string }, scope: Scope<P, C>): unknown;
  /** After the commit. The counts are this attempt's. */
  afterChunk?(event: { step: string; counts: Counters }, scope: Scope<P, C>): unknown;
  /** After the rollback of a chunk that fails the step. */
  onChunkError?(event: { step: string; error: unknown }, scope: Scope<P, C>): unknown;
  /** For each record that fails for good, whether it is then skipped or not. */
  onItemError?(event: ItemErrorEvent, scope: Scope<P, C>): unknown;
  /** Just before the chunk commits. What it writes through `tx` commits with the chunk, exactly once. */
  onSkip?(event: ItemErrorEvent & { tx: Tx }, scope: Scope<P, C>): unknown;
  onRetry?(event: RetryEvent, scope: Scope<P, C>): unknown;
}

/** A job's listener also hears all its steps. */
export interface JobListener<P = Values, C = Values> extends StepListener<P, C> {
  beforeJob?(scope: JobScope<P, C>): unknown;
  /** Also after a failure or a stop. An error here is shown on the execution, and leaves its status alone. */
  afterJob?(event: { status: Status; exitCode: string }, scope: JobScope<P, C>): unknown;
}

export const STEP_EVENTS = [
  'beforeStep',
  'afterStep',
  'beforeChunk',
  'afterChunk',
  'onChunkError',
  'onItemError',
  'onSkip',
  'onRetry',
] as const satisfies (keyof StepListener)[];
