import { setTimeout as sleep } from 'node:timers/promises';
import { FatalError } from '../../define/errors.ts';
import type { Reader } from '../../define/reader.ts';
import type { ChunkWork } from '../../define/step.ts';
import { changedKeys, type Snapshot } from '../memory.ts';
import type { StepRun } from '../step-run.ts';
import { Chunk, type KeepCopies } from './chunk.ts';
import { CutOff } from './cut-off.ts';
import { Input, NOT_YET } from './input.ts';
import { Processors } from './processors.ts';
import type { FailureHandler } from './skip-policy.ts';

const DEFAULT_SIZE = 1000;
const MAX_GROUP_RECORDS = 1_000_000;
/** How long a stop waits to learn whether the input has ended, in which case the step completes. */
const LAST_LOOK_MS = 50;

export interface MakerOptions {
  failures: FailureHandler;
  keepCopies: KeepCopies;
  /** How many records earlier attempts have consumed. */
  consumed: number;
  /** Resolves once every earlier chunk has committed. */
  earlierCommits(): Promise<void>;
}

/** Reads and processes the input into chunks. */
export class ChunkMaker {
  readonly #step: StepRun;
  readonly #work: ChunkWork;
  readonly #options: MakerOptions;
  readonly #input: Input;
  readonly #processors: Processors;
  readonly #size: number;
  /** A timed chunk must be able to end after any record, so it is read in the smallest useful batches. */
  readonly #batchSize: number;
  #consumed: number;
  /** The first record of the next group, and what processing it did to the memory. */
  #carried: { piece: Chunk; before: Snapshot; after: Snapshot } | undefined;

  constructor(step: StepRun, work: ChunkWork, reader: Reader<unknown>, options: MakerOptions) {
    const { size = DEFAULT_SIZE, commitAfterSeconds, concurrency = 1 } = work.options;
    this.#step = step;
    this.#work = work;
    this.#options = options;
    this.#input = new Input(reader, step);
    this.#processors = new Processors(step, work, options.failures);
    this.#size = size;
    this.#batchSize = commitAfterSeconds === undefined ? size : Math.min(size, concurrency);
    this.#consumed = options.consumed;
  }

  /** Lets the reader work while the last chunk commits. */
  readAhead(): void {
    const startedAt = performance.now();
    if (!this.#carried) void this.#input.readAhead(this.#batchSize);
    this.#step.meter.spend('readMs', startedAt);
  }

  /** The next chunk, or null at the end of the input. Throws the signal's reason if there is more but it has aborted. */
  async next(): Promise<Chunk | null> {
    const { signal } = this.#step.scope;
    if (signal.aborted) {
      if (!this.#carried && (await this.#input.take(1, sleep(LAST_LOOK_MS)).catch(() => NOT_YET)) === null) return null;
      throw signal.reason;
    }
    const chunk = await this.#fill();
    if (!chunk) return null;
    if (this.#processors.groups) await this.#finishGroup(chunk);
    await this.#processors.applyToChunk(chunk);
    return chunk;
  }

  async #fill(): Promise<Chunk | null> {
    const { commitAfterSeconds } = this.#work.options;
    const { signal } = this.#step.scope;
    // A timed step may wait on an idle source for ever, so a stop ends its wait too.
    const cutOff = commitAfterSeconds === undefined ? undefined : new CutOff(signal);
    try {
      let chunk = this.#takeCarried();
      if (chunk) await this.#begin(cutOff);
      while (!chunk || (chunk.records < this.#size && !cutOff?.passed && !chunk.lastBatch?.flush)) {
        const limit = Math.min(this.#batchSize, this.#size - (chunk?.records ?? 0));
        const piece = await this.#take(limit, cutOff?.reached);
        if (piece === NOT_YET && !chunk) throw signal.reason;
        if (piece === null || piece === NOT_YET) break;
        if (!chunk) await this.#begin(cutOff);
        const processing = this.#processors.applyToBatch(piece);
        await (this.#processors.eager ? this.#feedMeanwhile(processing, piece, limit - piece.records) : processing);
        if (chunk) chunk.append(piece);
        else chunk = piece;
      }
      return chunk ?? null;
    } finally {
      cutOff?.cancel();
    }
  }

  async #begin(cutOff: CutOff | undefined): Promise<void> {
    cutOff?.start(this.#work.options.commitAfterSeconds ?? 0);
    if (this.#waitsForCommits) await this.#options.earlierCommits();
    await this.#step.listeners.tell('beforeChunk', {});
  }

  /** An async processor may look up what earlier chunks wrote. */
  get #waitsForCommits(): boolean {
    return this.#processors.isAsync && this.#work.options.concurrency === undefined;
  }

  /** Gives threads and workers the next batch, which is to fill the `room` left in this chunk, if any. */
  async #feedMeanwhile(processing: Promise<void>, piece: Chunk, room: number): Promise<void> {
    let isProcessing = true;
    const isTimed = this.#work.options.commitAfterSeconds !== undefined;
    if (!isTimed && !this.#waitsForCommits && !this.#step.listeners.followChunks) {
      this.#input.readAhead(room > 0 && !piece.lastBatch?.flush ? room : this.#size).then(
        (batch) => isProcessing && batch && this.#processors.eager?.beginEarly(batch.items),
        () => {},
      );
    }
    await processing.finally(() => {
      isProcessing = false;
    });
  }

  async #take(limit: number, until?: Promise<void>): Promise<Chunk | null | typeof NOT_YET> {
    for (;;) {
      const batch = await this.#input.take(limit, until);
      if (batch === null || batch === NOT_YET) return batch;
      const piece = Chunk.of(batch, this.#consumed + 1, this.#options.keepCopies);
      this.#consumed += piece.records;
      if (piece.records > 0 || batch.flush) return piece;
    }
  }

  /** Reads on, a record at a time, up to the first of another group. That one is kept for the next chunk. */
  async #finishGroup(chunk: Chunk): Promise<void> {
    const { memory } = this.#step;
    // A snapshot for each record is dear, and without a processor before the group nothing changes between them.
    const isStill = this.#processors.beginWithGroup && !this.#step.listeners.hear('onItemError');
    const unchanging = isStill ? memory.snapshot() : undefined;
    while (chunk.keys.length > 0) {
      const piece = (await this.#take(1)) as Chunk | null;
      if (!piece) return;
      const before = unchanging ?? memory.snapshot();
      await this.#processors.applyToBatch(piece);
      if (piece.keys.length > 0 && !Object.is(piece.keys[0], chunk.keys.at(-1))) {
        this.#carried = { piece, before, after: memory.snapshot() };
        return memory.restore(before);
      }
      chunk.append(piece);
      if (chunk.records > this.#size + MAX_GROUP_RECORDS) {
        throw new FatalError(
          `A group has more than ${MAX_GROUP_RECORDS.toLocaleString('en')} records. Check the key of .group.`,
        );
      }
    }
  }

  #takeCarried(): Chunk | undefined {
    if (!this.#carried) return undefined;
    const { piece, before, after } = this.#carried;
    const now = new Map(this.#step.memory.snapshot());
    for (const key of changedKeys(before, after)) {
      if (now.get(key) !== before.get(key)) {
        throw new FatalError(
          `${key} is changed both before and after .group, so no commit can hold a true value. Use two keys.`,
        );
      }
      const text = after.get(key);
      if (text === undefined) now.delete(key);
      else now.set(key, text);
    }
    this.#step.memory.restore(now);
    this.#carried = undefined;
    return piece;
  }
}
