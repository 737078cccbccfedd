import type { JobExplorer } from '../../engine/operate/contracts.ts';
import type { Call } from './calls.ts';

export interface Timing {
  kind: string;
  name: string;
  p95: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** One call at a time, in rounds, so that a slow moment of the machine is not charged to one call. */
export async function timeCalls(explorer: JobExplorer, calls: Call[], rounds: number): Promise<Timing[]> {
  const timed = calls.map((call) => ({ ...call, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { send, times } of timed) {
      const start = performance.now();
      await send(explorer);
      times.push(performance.now() - start);
    }
  }
  return timed.map(({ kind, name, times }) => ({ kind, name, p95: percentile(times, 0.95) }));
}

export function slowest(timings: Timing[], kind?: string): Timing | undefined {
  return timings.filter((timing) => !kind || timing.kind === kind).sort((a, b) => b.p95 - a.p95)[0];
}
