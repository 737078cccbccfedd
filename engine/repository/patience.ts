import { setTimeout as sleep } from 'node:timers/promises';
import { describeOutage, isFull, isOutage } from './connection/errors.ts';

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 1_000;

/** Repeats a repository call for as long as the repository is away or full, so that neither fails a healthy job. */
export async function patiently<T>(
  call: () => Promise<T>,
  onOutage: (error: unknown) => void,
  signal?: AbortSignal,
): Promise<T> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    try {
      return await call();
    } catch (cause) {
      if (signal?.aborted || !(isOutage(cause) || isFull(cause))) throw cause;
      if (waitMs === FIRST_WAIT_MS) onOutage(new Error(`${describeOutage(cause)} Runs wait for it.`, { cause }));
      await sleep(waitMs);
    }
  }
}
