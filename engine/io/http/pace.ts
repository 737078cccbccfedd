import { setTimeout as sleep } from 'node:timers/promises';

/** As long as a step itself waits for `Retry-After`. */
const MAX_HOLD_SECONDS = 3600;

/** When each server may next be asked, for all steps and partitions of this thread. */
const dueAt = new Map<string, number>();

export async function waitForTurn(origin: string, perSecond: number | undefined, signal: AbortSignal): Promise<void> {
  const wait = (): number => (dueAt.get(origin) ?? 0) - performance.now();
  while (wait() > 0) await sleep(Math.ceil(wait()), undefined, { signal });
  if (perSecond) holdBack(origin, 1 / perSecond);
}

export function holdBack(origin: string, seconds: number): void {
  dueAt.set(origin, Math.max(dueAt.get(origin) ?? 0, performance.now() + 1000 * Math.min(seconds, MAX_HOLD_SECONDS)));
}
