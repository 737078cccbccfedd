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

/** Until workers have said how many they take. */
const FIRST_SLOTS = 4;
/** A thread's slices shrink to this share of its work, so that none stands idle for long at the chunk's end. */
const LEAST_SHARE = 1 / 16;

/** Where a step's processors run, if not in its own thread. */
export interface Elsewhere {
  /** Of the next slice, with `left` of a chunk's items still to send. */
  sliceSize(left: number, items: number): number;
  process(slice: Slice): Promise<SliceResult>;
}

export function elsewhereFor(
  { run, id, scope }: StepRun,
  { threads, remote, partition }: ChunkOptions,
): Elsewhere | undefined {
  const { journal, hasWorkers, processOnThread } = run.environment;
  if (remote && partition === undefined && hasWorkers) {
    let slots = FIRST_SLOTS;
    return {
      sliceSize: (_left, items) => items / slots,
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
    sliceSize: (left, items) => Math.max(left / 2, items * LEAST_SHARE) / count,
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
    const { items } = chunk;
    const parts: Promise<(unknown[] | null)[]>[] = [];
    for (let from = 0; from < items.length; ) {
      const to = from + Math.ceil(this.#elsewhere.sliceSize(items.length - from, items.length));
      parts.push(this.#send(items.slice(from, to), surroundings));
      from = to;
    }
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
