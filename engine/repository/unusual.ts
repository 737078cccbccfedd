import { type Run, usualRuns } from './history/runs.ts';
import type { JobExecution, TransactionClient } from './repository.ts';
import { durationMs, median } from './statistics.ts';

const FEWEST_RUNS = 5;
/** A value must be off by this factor, and by this many times the runs' own scatter. */
const FACTOR = 2;
const SCATTERS = 5;

type Measured = Pick<Run, 'startedAt' | 'endedAt'> & Record<'readCount' | 'skipCount', number | bigint>;

interface Measure {
  of(run: Measured): number;
  /** Smaller differences are never worth a mark. */
  negligible: number;
  describe(value: number, usual: number): string;
}

const number = (value: number): string => Math.round(value).toLocaleString('en');
const records = (value: number): string => `${number(value)} ${Math.round(value) === 1 ? 'record' : 'records'}`;

export function inWords(ms: number): string {
  if (ms < 1000) return `${number(ms)} ms`;
  if (ms < 120_000) return `${number(ms / 1000)} s`;
  return ms < 7_200_000 ? `${number(ms / 60_000)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

const MEASURES: Measure[] = [
  {
    of: (run) => Number(run.readCount),
    negligible: 20,
    describe: (value, usual) => `Read ${records(value)}, against the usual ${number(usual)}`,
  },
  {
    of: (run) => Number(run.skipCount),
    negligible: 20,
    describe: (value, usual) => `Skipped ${records(value)}, against the usual ${number(usual)}`,
  },
  {
    of: (run) => durationMs(run) ?? 0,
    negligible: 10_000,
    describe: (value, usual) => `Took ${inWords(value)}, against the usual ${inWords(usual)}`,
  },
];

/** How a run that has just ended is far from the job's earlier ones. Only whole runs can be compared. */
export async function unusualAbout(
  db: TransactionClient,
  run: Run & Pick<JobExecution, 'attempt' | 'replayOfId'>,
): Promise<string[]> {
  if (run.status !== 'COMPLETED' || run.attempt > 1 || run.replayOfId !== null) return [];
  return howUnusual(run, await usualRuns(db, run));
}

export function howUnusual(run: Measured, earlier: Measured[]): string[] {
  if (earlier.length < FEWEST_RUNS) return [];
  return MEASURES.flatMap((measure) => {
    const value = measure.of(run);
    const values = earlier.map(measure.of);
    return isFar(value, values, measure.negligible) ? [measure.describe(value, median(values))] : [];
  });
}

function isFar(value: number, values: number[], negligible: number): boolean {
  const usual = median(values);
  const scatter = median(values.map((other) => Math.abs(other - usual)));
  const differs = (other: number): boolean =>
    Math.abs(value - other) > negligible && Math.max(value, other) >= FACTOR * Math.min(value, other);
  // A value that keeps coming back, as a quiet weekend's does, is usual too.
  const alike = values.filter((other) => !differs(other)).length;
  return differs(usual) && Math.abs(value - usual) > SCATTERS * scatter && alike < values.length / 5;
}
