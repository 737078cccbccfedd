import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';

/** Timers fire late. This much of it is made up for, and no more, so that a pause is never followed by a burst. */
const CATCH_UP_MS = 10;

/** Gives a function that resolves when it is the next call's turn. */
export function pacer(callsPerSecond: number, signal: AbortSignal): () => Promise<void> {
  const queue = new Mutex();
  let dueAt = performance.now();
  return () =>
    queue.runExclusive(async () => {
      const waitMs = dueAt - performance.now();
      if (waitMs > 0) await sleep(waitMs, undefined, { signal });
      dueAt = Math.max(dueAt, performance.now() - CATCH_UP_MS) + 1000 / callsPerSecond;
    });
}
