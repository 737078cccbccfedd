import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '../repository/repository.ts';

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 1_000;

/** Repeats a repository call for as long as the repository is away, so that its outage fails no healthy job. */
export async function patiently<T>(call: () => Promise<T>, onOutage: (error: unknown) => void): Promise<T> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    try {
      return await call();
    } catch (cause) {
      if (!isOutage(cause)) throw cause;
      if (waitMs === FIRST_WAIT_MS) onOutage(new Error('The repository does not answer. Runs wait for it.', { cause }));
      await sleep(waitMs);
    }
  }
}
