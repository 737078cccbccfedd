import type { Sample } from '../../views/execution.ts';
import { skipCount } from '../../views/run-facts.ts';
import { isRunning } from '../tables/rows.ts';
import type { Step } from './step-tree.ts';

const MOST_STEPS = 1_000;
const MOST_READINGS = 200;
/** The rate of a running step is that of about this long. */
const RATE_MS = 10_000;
/** A step that has been silent for longer, and for several times its usual gap, has no rate. */
const SILENT_MS = 60_000;

type Reading = Pick<Sample, 'atMs' | 'chunks' | 'records' | 'skips'>;
const START: Reading = { atMs: 0, chunks: 0, records: 0, skips: 0 };

/** Remembers the counters of running steps whenever they are read. The row's own time of update dates each reading. */
export class Sampler {
  readonly #readings = new Map<number, Reading[]>();

  /** Takes a reading, and gives the step's records a second. */
  observe(step: Step): number | null {
    const earlier = this.#readings.get(step.id);
    if (step.kind !== 'chunk' || !(earlier || isRunning(step))) return step.recordsPerSecond;
    const atMs = step.updatedAt.getTime() - step.startedAt.getTime();
    const reading = { atMs, chunks: step.commitCount, records: step.readCount, skips: skipCount(step) };
    let readings = earlier ?? [START];
    const last = readings.at(-1) ?? START;
    if (
      atMs > last.atMs &&
      reading.records > last.records &&
      reading.chunks >= last.chunks &&
      reading.skips >= last.skips
    ) {
      readings = [...(readings.length < MOST_READINGS ? readings : readings.filter((_, at) => at % 2 === 0)), reading];
    }
    // A map keeps its order, so the first step is the one that was read longest ago.
    this.#readings.delete(step.id);
    this.#readings.set(step.id, readings);
    for (const id of this.#readings.keys()) {
      if (this.#readings.size <= MOST_STEPS) break;
      this.#readings.delete(id);
    }
    if (!isRunning(step)) return step.recordsPerSecond;
    const from = readings.findLast((it) => it.atMs <= atMs - RATE_MS) ?? START;
    const silentMs = Date.now() - step.updatedAt.getTime();
    if (atMs <= from.atMs || silentMs > Math.max(SILENT_MS, (3 * atMs) / Math.max(1, reading.chunks))) return null;
    return ((reading.records - from.records) * 1000) / (atMs - from.atMs);
  }

  samplesOf(stepId: number): Sample[] {
    const readings = this.#readings.get(stepId) ?? [];
    return readings.slice(1).map(({ atMs, chunks, records, skips }, at) => {
      const before = readings[at] ?? START;
      const counts = { chunks: chunks - before.chunks, records: records - before.records, skips: skips - before.skips };
      return { atMs, ...counts, retries: 0, readMs: 0, processMs: 0, writeMs: 0 };
    });
  }
}
