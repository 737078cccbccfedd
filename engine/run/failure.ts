import { inspect } from 'node:util';
import type { z } from 'zod';
import { describeIssues } from '../define/check-options.ts';
import { causeChain } from '../define/error-kind.ts';
import { DataError, FatalError, InputChangedError, TargetChangedError, WrongTotalsError } from '../define/errors.ts';
import { STOPPED } from '../define/flow-walk.ts';
import type { Outcome } from '../define/journal.ts';
import type { ErrorLink, Failure, Phase, RecordPlace } from '../views/failure.ts';
import { reasonBehind, StopRequested, TimeLimitError } from './interruption.ts';

const MAX_MESSAGE = 4_000;
const MAX_STACK = 8_000;
const MAX_CONTENT = 10_000;

/** Carries an error out of a chunk, with the place where it happened. Nothing retries or skips it. */
export class ChunkError extends FatalError {
  readonly phase: Phase | null;
  readonly record: RecordPlace | null;
  /** Set when the record could have been skipped but for the limit. */
  readonly overLimit: string | undefined;

  constructor(cause: unknown, phase: Phase | null, record: RecordPlace | null = null, overLimit?: string) {
    super('A chunk failed.', { cause });
    this.phase = phase;
    this.record = record;
    this.overLimit = overLimit;
  }
}

/** A step fails with the failure that one of its partitions has recorded. */
export class FailedElsewhere extends FatalError {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function inPhase(phase: Phase, error: unknown): ChunkError {
  return error instanceof ChunkError ? error : new ChunkError(error, phase);
}

/** The error as job code threw it. */
export function unwrap(error: unknown): unknown {
  return error instanceof ChunkError ? error.cause : error;
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function linkOf(error: unknown, withStack: boolean): ErrorLink {
  if (!(error instanceof Error)) {
    return { name: 'Thrown value', message: shorten(typeof error === 'string' ? error : inspect(error), MAX_MESSAGE) };
  }
  const { code, detail } = error as { code?: unknown; detail?: unknown };
  const text = error.name === 'ZodError' ? describeIssues(error as z.ZodError) : String(error.message);
  return {
    name: error.name === 'Error' ? error.constructor.name : error.name,
    message: shorten(typeof detail === 'string' && !text.includes(detail) ? `${text}: ${detail}` : text, MAX_MESSAGE),
    ...(code !== undefined && code !== null && { code: String(code) }),
    ...(withStack && error.stack && { stack: shorten(error.stack, MAX_STACK) }),
  };
}

/** The whole chain of causes, and one line that names the root. */
export function describeError(error: unknown, withStacks = true): { message: string; errors: ErrorLink[] } {
  const errors = causeChain(error).map((link) => linkOf(link, withStacks));
  const [outer, root] = [errors[0], errors.at(-1)] as [ErrorLink, ErrorLink];
  const saysItAll = error instanceof DataError || error instanceof FatalError || outer.message.includes(root.message);
  const message = saysItAll ? outer.message : [outer.message, root.message].filter(Boolean).join(': ');
  return { message: message.replace(/\s*\n\s*/g, ' ').trim() || outer.name, errors };
}

function kindOf(cause: unknown): Failure['kind'] {
  if (cause instanceof InputChangedError) return 'input-changed';
  if (cause instanceof TargetChangedError) return 'target-changed';
  if (cause instanceof WrongTotalsError) return 'wrong-totals';
  return cause instanceof TimeLimitError ? 'timed-out' : 'error';
}

/** How a step or a job ends on this error. */
export function outcomeOf(error: unknown, step: string | null, signal: AbortSignal): Outcome {
  const cause = reasonBehind(unwrap(error), signal);
  if (cause instanceof StopRequested) return STOPPED;
  if (cause instanceof FailedElsewhere)
    return { status: 'FAILED', exitCode: 'FAILED', failure: { ...cause.failure, step } };
  const { phase = null, record = null, overLimit = undefined } = error instanceof ChunkError ? error : {};
  const { message, errors } = describeError(cause);
  const failure: Failure = {
    kind: overLimit ? 'skip-limit' : kindOf(cause),
    message: overLimit ? `${overLimit} ${message}` : message,
    step,
    phase,
    record: record && { ...record, content: shorten(record.content, MAX_CONTENT) },
    errors,
  };
  return { status: 'FAILED', exitCode: 'FAILED', failure };
}
