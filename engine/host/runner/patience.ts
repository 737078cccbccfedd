import { readFileSync } from 'node:fs';

const BEAT_MS = 500;

/** How long a process has been ready to run, with no core free for it. Only Linux tells. */
export function starvedMs(pid: number | undefined): number {
  try {
    return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[1]) / 1e6;
  } catch {
    return 0;
  }
}

/**
 * Calls `giveUp` once a runner has had this many seconds to itself. Its waits for a core do not count, and neither does
 * a sleep of this process, so that a slow machine is not taken for an endless loop. Gives the way to call it off.
 */
export function afterOwnSeconds(seconds: number, starved: () => number, giveUp: () => void): () => void {
  let [leftMs, lookedAt, starvedBefore] = [seconds * 1000, performance.now(), starved()];
  const timer = setInterval(() => {
    const [now, starvedNow] = [performance.now(), starved()];
    leftMs -= Math.min(BEAT_MS, now - lookedAt - Math.max(0, starvedNow - starvedBefore));
    [lookedAt, starvedBefore] = [now, starvedNow];
    if (leftMs > 0) return;
    clearInterval(timer);
    giveUp();
  }, BEAT_MS);
  return () => clearInterval(timer);
}
