import { setTimeout as sleep } from 'node:timers/promises';
import { causeChain, errorKind } from '../define/error-kind.ts';
import type { RetryEvent } from '../define/listeners.ts';
import type { ErrorMatcher, RetryOptions } from '../define/step-options.ts';
import type { Phase } from '../views/failure.ts';
import { ChunkError } from './failure.ts';

const DEFAULTS = { attempts: 8, delaySeconds: 0.25, maxDelaySeconds: 8 };
const MAX_ASKED_SECONDS = 3600;

export function matchesAny(matchers: readonly ErrorMatcher[] | undefined, error: unknown): boolean {
  const matches = (matcher: ErrorMatcher, link: unknown): boolean => {
    if (typeof matcher === 'string') return Object(link).code === matcher || Object(link).name === matcher;
    if (matcher === Error || matcher.prototype instanceof Error) return link instanceof matcher;
    return (matcher as (error: unknown) => boolean)(link);
  };
  return matchers !== undefined && causeChain(error).some((link) => matchers.some((matcher) => matches(matcher, link)));
}

export function isTransient(error: unknown): boolean {
  return errorKind(error) === 'transient';
}

/** Decides whether a failed attempt gets another, and waits for it. */
export class Retrier {
  readonly #options: RetryOptions | undefined;
  readonly #signal: AbortSignal;
  readonly #announce: (event: Omit<RetryEvent, 'step'>) => Promise<void>;

  constructor(
    options: RetryOptions | undefined,
    signal: AbortSignal,
    announce: (event: Omit<RetryEvent, 'step'>) => Promise<void>,
  ) {
    this.#options = options;
    this.#signal = signal;
    this.#announce = announce;
  }

  /** The same waits, for transient faults alone. */
  forOutages(): Retrier {
    const attempts = Math.max(this.#options?.attempts ?? 0, DEFAULTS.attempts);
    return new Retrier({ ...this.#options, attempts, on: [], except: [] }, this.#signal, this.#announce);
  }

  /** Resolves when the next attempt is due. Throws the error if there is to be none. */
  async backOff(error: unknown, attempt: number, phase: Phase): Promise<void> {
    const { attempts = DEFAULTS.attempts } = this.#options ?? {};
    if (attempt >= attempts || !this.#wants(error)) throw error;
    const delaySeconds = askedDelay(error) ?? this.#delayAfter(attempt);
    await this.#announce({ phase, error, attempt, delaySeconds });
    await sleep(delaySeconds * 1000, undefined, { signal: this.#signal });
  }

  /** Goes on from a first attempt that has failed with `error`. */
  async again<T>(work: () => T | PromiseLike<T>, error: unknown, phase: Phase): Promise<T> {
    for (let attempt = 1, last = error; ; attempt++) {
      await this.backOff(last, attempt, phase);
      try {
        return await work();
      } catch (next) {
        last = next;
      }
    }
  }

  async run<T>(work: () => T | PromiseLike<T>, phase: Phase): Promise<T> {
    try {
      return await work();
    } catch (error) {
      return this.again(work, error, phase);
    }
  }

  #wants(error: unknown): boolean {
    const options = this.#options;
    if (error instanceof ChunkError || matchesAny(options?.except, error)) return false;
    if (isTransient(error) || askedDelay(error) !== undefined) return true;
    return options?.on ? matchesAny(options.on, error) : options !== undefined && errorKind(error) === 'unknown';
  }

  #delayAfter(attempt: number): number {
    const { delaySeconds = DEFAULTS.delaySeconds, maxDelaySeconds = Math.max(delaySeconds, DEFAULTS.maxDelaySeconds) } =
      this.#options ?? {};
    // Up to a fifth more, so that runs which failed together do not come back together.
    return Math.min(delaySeconds * 2 ** (attempt - 1) * (1 + Math.random() / 5), maxDelaySeconds);
  }
}

function askedDelay(error: unknown): number | undefined {
  const asked = causeChain(error)
    .map((link) => Object(link).retryAfterSeconds as unknown)
    .find((seconds): seconds is number => typeof seconds === 'number' && seconds >= 0);
  return asked === undefined ? undefined : Math.min(asked, MAX_ASKED_SECONDS);
}
