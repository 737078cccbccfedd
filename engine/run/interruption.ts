import { causeChain } from '../define/error-kind.ts';
import { FatalError } from '../define/errors.ts';
import type { Journal } from '../define/journal.ts';

export class StopRequested extends FatalError {
  override readonly name: string = 'AbortError';

  constructor() {
    super('The run was asked to stop.');
  }
}

export class TimeLimitError extends FatalError {
  override readonly name: string = 'TimeLimitError';
}

/** If the error only says that the signal has aborted, the signal's reason; otherwise the error. */
export function reasonBehind(error: unknown, signal: AbortSignal): unknown {
  const isAbort = (link: unknown): boolean =>
    link === signal.reason || (link instanceof Error && /^(Abort|Cancell?ed)Error$/.test(link.name));
  return signal.aborted && causeChain(error).some(isAbort) ? signal.reason : error;
}

export interface TimeLimit {
  signal: AbortSignal;
  lift(): Promise<void>;
}

/** Aborts when time runs out. The host is told too, since job code that blocks its thread would never see that. */
export async function limitTime(
  signal: AbortSignal,
  seconds: number | undefined,
  { journal, executionId, step }: { journal: Journal; executionId: number; step: string | null },
): Promise<TimeLimit> {
  if (seconds === undefined) return { signal, lift: async () => {} };
  await journal.setDeadline(executionId, step, seconds);
  const limit = new AbortController();
  const message = `${step === null ? 'The job' : `Step "${step}"`} ran past its time limit of ${seconds} s.`;
  const timer = setTimeout(() => limit.abort(new TimeLimitError(message)), seconds * 1000);
  return {
    signal: AbortSignal.any([signal, limit.signal]),
    lift: () => {
      clearTimeout(timer);
      return journal.setDeadline(executionId, step, null);
    },
  };
}

/** Stops waiting for work that cannot be cancelled. */
export async function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  let giveUp = (): void => {};
  const aborted = new Promise<never>((_resolve, reject) => {
    giveUp = () => reject(signal.reason);
  });
  if (signal.aborted) giveUp();
  signal.addEventListener('abort', giveUp);
  return Promise.race([work, aborted]).finally(() => signal.removeEventListener('abort', giveUp));
}
