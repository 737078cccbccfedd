import type { Lab } from './lab.ts';
import type { Measurement } from './measure.ts';

/** What a run left behind. Every run of a workload, on every side, must leave the same. */
export interface Outcome {
  rows: number;
  digest: string;
}

export interface Trial {
  /** The programs to compare, by name. One that is undefined cannot run here. */
  sides: Record<string, (() => Promise<Measurement>) | undefined>;
  /** Before each run, and not timed. */
  reset?(): Promise<unknown>;
  /** After each run. `rows` is how many it must find. */
  check?: { rows: number; outcome(): Promise<Outcome> };
}

export interface Workload {
  name: string;
  title: string;
  /** Input records at full scale. */
  records?: number;
  /** The default is 3. */
  rounds?: number;
  /** As the manual states it. */
  target?: string;
  prepare(lab: Lab, records: number): Promise<Trial>;
}

export interface Result extends Pick<Workload, 'name' | 'title' | 'records' | 'target'> {
  group: string;
  measuredOn: string;
  /** Versions and hardware. */
  setting: string;
  runs: Record<string, Measurement[]>;
}

/** Runs the sides in turn, round after round, so that a slow spell of the machine falls on all of them. */
export async function runTrial({ sides, reset, check }: Trial, rounds: number): Promise<Result['runs']> {
  const runs: Result['runs'] = {};
  let first: { side: string; digest: string } | undefined;
  for (let round = 0; round < rounds; round++) {
    for (const [side, run] of Object.entries(sides)) {
      if (!run) continue;
      await reset?.();
      runs[side] = [...(runs[side] ?? []), await run()];
      if (!check) continue;
      const { rows, digest } = await check.outcome();
      first ??= { side, digest };
      if (rows !== check.rows) throw new Error(`${side} left ${rows} rows, and not ${check.rows}.`);
      if (digest !== first.digest) throw new Error(`${side} left other rows than ${first.side}.`);
    }
  }
  return runs;
}
