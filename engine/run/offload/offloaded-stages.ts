import { FatalError } from '../../define/errors.ts';
import { load, save } from '../../define/saved.ts';
import type { Slice, SliceResult } from '../../define/slice.ts';
import { type ChunkOptions, waitSecondsOf } from '../../define/step-options.ts';
import type { Chunk } from '../chunk/chunk.ts';
import type { ItemStages } from '../chunk/item-stages.ts';
import { inPhase } from '../failure.ts';
import { untilAborted } from '../interruption.ts';
import { briefingOf } from '../job-run.ts';
import type { StepRun } from '../step-run.ts';
import { packItems } from './pack.ts';
import type { Surroundings } from './process-slice.ts';

/** Several slices for each taker, so that none stands idle for long at the chunk's end. */
const SLICES_PER_THREAD = 4;

/** Where a step's processors run, if not in its own thread. */
export interface Elsewhere {
  slices(): number;
  process(slice: Slice): Promise<SliceResult>;
}

export function elsewhereFor(
  { run, id, scope }: StepRun,
  { threads, remote, partition }: ChunkOptions,
): Elsewhere | undefined {
  const { journal, hasWorkers, processOnThread } = run.environment;
  if (remote && partition === undefined && hasWorkers) {
    let slots = SLICES_PER_THREAD;
    return {
      slices: () => slots,
      process: async (slice) => {
        const sent = journal.sendSlice(run.assignment.executionId, id, slice, waitSecondsOf(remote));
        // There may be no worker to wait for.
        const answer = await untilAborted(sent, scope.signal);
        slots = Math.max(answer.slots, 1);
        return answer.result;
      },
    };
  }
  // Jobs that have no file still send their items as text, so that a test meets the errors that a real run would.
  if (threads === undefined && !(remote && partition === undefined)) return undefined;
  const count = threads ?? 1;
  return {
    slices: () => count * SLICES_PER_THREAD,
    process: (slice) => processOnThread(briefingOf(run), slice, count),
  };
}

/**
 * A run of `.process` and `.expand` on threads or workers. The chunk goes out in slices and is put together in order.
 * An item that fails there is processed again here, where retries, skip rules and listeners meet the real error.
 */
export class OffloadedStages {
  readonly #local: ItemStages;
  readonly #stages: Slice['stages'];
  readonly #step: StepRun;
  readonly #elsewhere: Elsewhere;

  constructor(local: ItemStages, stages: Slice['stages'], step: StepRun, elsewhere: Elsewhere) {
    this.#local = local;
    this.#stages = stages;
    this.#step = step;
    this.#elsewhere = elsewhere;
  }

  get isAsync(): boolean {
    return this.#local.isAsync;
  }

  async apply(chunk: Chunk): Promise<void> {
    const { context, state, steps, partition } = this.#step.scope;
    const surroundings = save({ context, state, steps, partition } satisfies Surroundings, 'scope');
    const size = Math.ceil(chunk.items.length / this.#elsewhere.slices());
    const parts: Promise<(unknown[] | null)[]>[] = [];
    for (let from = 0; from < chunk.items.length; from += size)
      parts.push(this.#send(chunk.items.slice(from, from + size), surroundings));
    const known = await Promise.all(parts).catch((error: unknown) => {
      throw inPhase('process', error);
    });
    await this.#local.apply(chunk, known.flat());
  }

  async #send(items: unknown[], surroundings: string): Promise<(unknown[] | null)[]> {
    const { name, scope } = this.#step;
    const slice = { step: name, stages: this.#stages, items: packItems(items, 'An item', /^\[\d+\]/), surroundings };
    const answer = await this.#elsewhere.process(slice);
    if ('fault' in answer) throw new FatalError(answer.fault);
    for (const { level, message } of answer.logs) scope.log[level]('%s', message);
    this.#local.isAsync ||= answer.isAsync;
    return load(answer.results);
  }
}
