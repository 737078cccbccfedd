import type { StepReport } from '../define/journal.ts';
import type { Sample, TimeSplit } from '../views/execution.ts';
import { emptySample, joined } from '../views/samples.ts';

const MAX_SAMPLES = 200;
const RATE_WINDOW_MS = 3_000;

type Measures = Pick<StepReport, 'time' | 'samples' | 'recordsPerSecond' | 'secondsLeft'>;

const rounded = (ms: number): number => Math.round(ms * 10) / 10;

function roundedTimes({ readMs, processMs, writeMs }: TimeSplit): TimeSplit {
  return { readMs: rounded(readMs), processMs: rounded(processMs), writeMs: rounded(writeMs) };
}

/** Where a step's time goes, chunk by chunk. Neighbouring samples merge as it runs, so that their number is bounded. */
export class Meter {
  readonly #startedAt = performance.now();
  #samples: Sample[] = [];
  #open = emptySample();
  #countsInOpen = 0;
  #countsPerSample = 1;
  #firstProgress: { share: number; atMs: number } | undefined;

  /** Charges the time since `from` to a phase. */
  spend(phase: keyof TimeSplit, from: number): void {
    this.#open[phase] += performance.now() - from;
  }

  add(phase: keyof TimeSplit, ms: number): void {
    this.#open[phase] += ms;
  }

  countRetry(): void {
    this.#open.retries++;
  }

  countCommit(records: number, skips: number, progress: number | null, chunks = 1): void {
    const open = this.#open;
    open.atMs = performance.now() - this.#startedAt;
    open.records += records;
    open.skips += skips;
    if (progress !== null) this.#firstProgress ??= { share: progress, atMs: open.atMs };
    open.chunks += chunks;
    if (++this.#countsInOpen < this.#countsPerSample) return;

    this.#samples.push(open);
    this.#open = emptySample();
    this.#countsInOpen = 0;
    if (this.#samples.length < MAX_SAMPLES) return;
    this.#countsPerSample *= 2;
    this.#samples = this.#samples.flatMap((sample, index, all) =>
      index % 2 ? [joined(all[index - 1] as Sample, sample)] : [],
    );
  }

  measure(progress: number | null, ended: boolean): Measures {
    const nowMs = performance.now() - this.#startedAt;
    const samples = this.#open.chunks > 0 ? [...this.#samples, this.#open] : this.#samples;
    const lastMs = samples.at(-1)?.atMs ?? 0;
    const first = ended ? 0 : samples.findIndex(({ atMs }) => atMs > lastMs - RATE_WINDOW_MS);
    const { records } = samples.slice(first).reduce(joined, emptySample());
    const spanMs = (ended ? nowMs : lastMs) - (samples[first - 1]?.atMs ?? 0);
    const since = this.#firstProgress;
    const gained = progress !== null && since && !ended ? progress - since.share : 0;
    return {
      time: roundedTimes([...this.#samples, this.#open].reduce(joined)),
      samples: samples.map((sample) => ({ ...sample, ...roundedTimes(sample), atMs: rounded(sample.atMs) })),
      recordsPerSecond: records > 0 ? (records / spanMs) * 1000 : null,
      secondsLeft: gained > 0 ? (((1 - (progress ?? 0)) / gained) * (lastMs - (since?.atMs ?? 0))) / 1000 : null,
    };
  }
}
