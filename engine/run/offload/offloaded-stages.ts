import { FatalError } from '../../define/errors.ts';
import { load, save } from '../../define/saved.ts';
import type { Slice, SliceResult } from '../../define/slice.ts';
import type { Chunk } from '../chunk/chunk.ts';
import type { ItemStages } from '../chunk/item-stages.ts';
import { inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';
import type { Elsewhere } from './elsewhere.ts';
import { packItems } from './pack.ts';
import type { Surroundings } from './process-slice.ts';

type Answer = Exclude<SliceResult, { fault: string }>;

/**
 * A run of `.process` and `.expand` on threads or workers. The chunk goes out in slices and is put together in order.
 * An item that fails there is processed again here, where retries, skip rules and listeners meet the real error.
 */
export class OffloadedStages {
  readonly #local: ItemStages;
  readonly #stages: Slice['stages'];
  readonly #step: StepRun;
  readonly #elsewhere: Elsewhere;
  readonly #begun = new WeakMap<unknown[], Promise<Answer[]>>();
  #surroundings: string | undefined;
  #isSteady: boolean | undefined;

  constructor(local: ItemStages, stages: Slice['stages'], step: StepRun, elsewhere: Elsewhere) {
    this.#local = local;
    this.#stages = stages;
    this.#step = step;
    this.#elsewhere = elsewhere;
  }

  get isAsync(): boolean {
    return this.#local.isAsync;
  }

  /** Not before the first answer has shown whether the functions are async, nor once the saved data has changed. */
  get canBeginEarly(): boolean {
    return this.#isSteady === true;
  }

  /** Sends the items of a later `apply` now, so that nobody stands idle between chunks. */
  beginEarly(items: unknown[]): void {
    const answers = this.#send(items, this.#surroundings as string, true);
    answers.catch(() => {});
    this.#begun.set(items, answers);
  }

  async apply(chunk: Chunk): Promise<void> {
    const { scope } = this.#step;
    const { context, state, steps, partition } = scope;
    const surroundings = save({ context, state, steps, partition } satisfies Surroundings, 'scope');
    // What was begun early has seen values that no longer hold.
    if (surroundings !== (this.#surroundings ?? surroundings)) this.#isSteady = false;
    this.#surroundings = surroundings;
    const begun = this.#isSteady ? this.#begun.get(chunk.items) : undefined;
    this.#begun.delete(chunk.items);
    const answers = await (begun ?? this.#send(chunk.items, surroundings)).catch((error: unknown) => {
      throw inPhase('process', error);
    });
    this.#isSteady ??= true;
    for (const { logs, isAsync } of answers) {
      for (const { level, message } of logs) scope.log[level]('%s', message);
      this.#local.isAsync ||= isAsync;
    }
    await this.#local.apply(
      chunk,
      answers.flatMap(({ results }) => load<(unknown[] | null)[]>(results)),
    );
  }

  /** Early slices need not shrink toward the end, since the next chunk's will follow them. */
  #send(items: unknown[], surroundings: string, isEarly = false): Promise<Answer[]> {
    const answers: Promise<Answer>[] = [];
    for (let from = 0; from < items.length; ) {
      const to = from + Math.ceil(this.#elsewhere.sliceSize(items.length - (isEarly ? 0 : from), items.length));
      answers.push(this.#sendSlice(items.slice(from, to), surroundings));
      from = to;
    }
    return Promise.all(answers);
  }

  async #sendSlice(items: unknown[], surroundings: string): Promise<Answer> {
    const packed = packItems(items, 'An item', /^\[\d+\]/);
    const slice = { step: this.#step.name, stages: this.#stages, items: packed, surroundings };
    const answer = await this.#elsewhere.process(slice);
    if ('fault' in answer) throw new FatalError(answer.fault);
    return answer;
  }
}
