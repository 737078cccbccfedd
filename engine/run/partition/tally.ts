import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_COUNTS } from '../../define/checkpoint.ts';
import type { PartitionSums } from '../../define/journal.ts';
import type { ChunkWork } from '../../define/step.ts';
import type { Counters } from '../../views/common.ts';
import { skipCount } from '../../views/run-facts.ts';
import { checkShare } from '../chunk/skip-policy.ts';
import { StopRequested } from '../interruption.ts';
import type { StepRun } from '../step-run.ts';

const INTERVAL_MS = 250;

const recordsIn = (counters: Counters): number => counters.readCount + counters.readSkipCount;

/** Adds a step's partitions up while they run, for its counters and its chart. */
export class Tally {
  /** For the partitions. Aborts with the step's signal, and when the journal fails. */
  readonly signal: AbortSignal;
  readonly #step: StepRun;
  readonly #work: ChunkWork;
  readonly #plan: { count: number; completed: number };
  readonly #halt = new AbortController();
  readonly #ended = new AbortController();
  #sums: PartitionSums = { counters: NO_COUNTS, time: { readMs: 0, processMs: 0, writeMs: 0 }, progress: 0 };
  #progress: number | null = null;
  #counting: Promise<void> | undefined;
  #fault: { error: unknown } | undefined;

  private constructor(step: StepRun, work: ChunkWork, plan: { count: number; completed: number }) {
    this.#step = step;
    this.#work = work;
    this.#plan = plan;
    this.signal = AbortSignal.any([step.scope.signal, this.#halt.signal]);
    // Every running partition listens.
    setMaxListeners(0, this.signal);
  }

  static async begin(step: StepRun, work: ChunkWork, plan: { count: number; completed: number }): Promise<Tally> {
    const tally = new Tally(step, work, plan);
    await tally.#count();
    tally.#counting = tally.#countUntilEnd().catch((error: unknown) => {
      tally.#fault = { error };
      tally.#halt.abort(new StopRequested());
    });
    return tally;
  }

  /** Counts once more. Throws if the journal has failed meanwhile. */
  async end(): Promise<void> {
    this.#ended.abort();
    await this.#counting;
    if (this.#fault) throw this.#fault.error;
  }

  /** Over all attempts, now that the input's size is known. */
  checkShare(): void {
    const counts = this.#step.partitionCounts ?? NO_COUNTS;
    const excused = this.#step.run.assignment.options.skipRecords?.length ?? 0;
    checkShare(this.#work.options.skip, skipCount(counts), recordsIn(counts), excused);
  }

  async #countUntilEnd(): Promise<void> {
    while (!this.#ended.signal.aborted) {
      await sleep(INTERVAL_MS, undefined, this.#ended).catch(() => {});
      await this.#count();
    }
  }

  async #count(): Promise<void> {
    const { run, id, meter } = this.#step;
    const { count, completed } = this.#plan;
    const { time: _summed, ...measures } = meter.measure(this.#progress, false);
    const before = this.#sums;
    const report = { ...measures, count, completed };
    const sums = await run.environment.journal.reportPartitions(run.assignment.executionId, id, report);
    this.#sums = sums;
    this.#progress = sums.progress;
    for (const phase of ['readMs', 'processMs', 'writeMs'] as const)
      meter.add(phase, sums.time[phase] - before.time[phase]);
    const gained = (measure: (counters: Counters) => number): number =>
      measure(sums.counters) - measure(before.counters);
    const chunks = gained(({ commitCount }) => commitCount);
    if (chunks > 0) meter.countCommit(gained(recordsIn), gained(skipCount), sums.progress, chunks);
  }
}
