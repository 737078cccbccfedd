import { once } from 'node:events';
import type { Awaitable } from '../define/awaitable.ts';
import { FatalError } from '../define/errors.ts';
import { defineJob } from '../define/job.ts';
import type { Reader } from '../define/reader.ts';
import type { Scope } from '../define/scope.ts';
import type { Writer } from '../define/writer.ts';
import { openTestEngine, type RunResult } from './test-engine.ts';

/** The message of every failure that is made on purpose. */
export const INTERRUPTED = 'Interrupted on purpose.';

/** A step that is interrupted again and again, and restarted each time. */
export interface Ordeal {
  size: number;
  /** Each is called for every attempt. */
  read(): Awaitable<Reader<unknown> | Iterable<unknown>>;
  write(): Awaitable<Writer<unknown>>;
  /** Ends each attempt before its writer has seen a second chunk. */
  interruption?: 'fail' | 'stop';
}

export interface Outcome {
  attempts: RunResult[];
  /** What `.verify` was given. */
  envelope: unknown;
}

const MAX_ATTEMPTS = 1000;

/** Restarts the step until it completes. Throws if it fails for any reason that was not meant. */
export async function endure(ordeal: Ordeal): Promise<Outcome> {
  const outcome: Outcome = { attempts: [], envelope: undefined };
  let seen = 0;

  async function interrupt(items: unknown[], scope: Scope): Promise<unknown[]> {
    if (++seen !== 2 || !ordeal.interruption) return items;
    if (ordeal.interruption === 'fail') throw new FatalError(INTERRUPTED);
    await engine.operator.stop(scope.execution.id);
    if (!scope.signal.aborted) await once(scope.signal, 'abort');
    return items;
  }

  const options = { size: ordeal.size, skip: { limit: 100_000 }, retry: { delaySeconds: 0 } };
  const job = defineJob({
    name: 'contract',
    steps: (step) => [
      step
        .chunk('move', options)
        .read(ordeal.read as () => Reader<unknown>)
        .processChunk(interrupt)
        .write(ordeal.write)
        .verify(({ envelope }) => {
          outcome.envelope = envelope;
        }),
    ],
  });
  const engine = await openTestEngine([job]);
  try {
    while (outcome.attempts.length < MAX_ATTEMPTS) {
      seen = 0;
      const attempt = await engine.run(job);
      outcome.attempts.push(attempt);
      if (attempt.status === 'COMPLETED') return outcome;
      const cause = attempt.failure?.message;
      if (attempt.status !== 'STOPPED' && !cause?.includes(INTERRUPTED)) {
        throw new Error(`Attempt ${outcome.attempts.length} ended as ${attempt.status}: ${cause}`);
      }
    }
    throw new Error(`The step has not completed after ${MAX_ATTEMPTS} attempts, so restarts seem to make no progress.`);
  } finally {
    await engine.close();
  }
}

/** The writer with some members replaced. Its own methods keep their `this`. */
export function altered<Item>(writer: Writer<Item>, changes: Partial<Writer<Item>>): Writer<Item> {
  return new Proxy({} as Writer<Item>, {
    get(_empty, name: keyof Writer<Item>) {
      const member = name in changes ? changes[name] : writer[name];
      return typeof member === 'function' ? member.bind(writer) : member;
    },
  });
}
