import type { OpenTransaction } from '../../define/database.ts';
import { FatalError } from '../../define/errors.ts';
import type { Writer } from '../../define/writer.ts';
import { type Commit, type NewCommit, nextCommit } from '../commit.ts';
import type { Committer } from '../committer.ts';
import { ChunkError, describeError, inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk, Skip, Source } from './chunk.ts';
import { halve } from './halve.ts';
import type { SkipPolicy } from './skip-policy.ts';

/** Writes and commits one chunk at a time, and finds and skips the records that its writer refuses. */
export class ChunkWriter {
  readonly #step: StepRun;
  readonly #writer: Writer<unknown>;
  readonly #committer: Committer;
  readonly #policy: SkipPolicy;
  readonly #withStoredSkips = new WeakSet<Chunk>();

  constructor(step: StepRun, writer: Writer<unknown>, committer: Committer, policy: SkipPolicy) {
    this.#step = step;
    this.#writer = writer;
    this.#committer = committer;
    this.#policy = policy;
  }

  /** `failure` is that of an attempt which has already been made and rolled back. */
  async write(chunk: Chunk, failure?: { error: unknown }): Promise<void> {
    const whole = async (open: OpenTransaction<unknown>): Promise<NewCommit> => {
      await this.#writePart(chunk, 0, chunk.items.length, open);
      return this.#conclude(chunk, chunk.skips, chunk.items.length, open);
    };
    try {
      await this.#committer.commit(whole, this.#step.retrier, failure);
    } catch (error) {
      // A writer that cannot roll back may have written part of the chunk, unless there is only one record to it.
      const tookNothing = this.#writer.refusesWhole && this.#policy.canSkip;
      const canUndo = this.#committer.exactlyOnce || tookNothing || chunk.unitBounds().length === 2;
      const traceable =
        canUndo && chunk.items.length > 0 && !this.#committer.uncertain && this.#policy.worthTracing(error);
      if (!canUndo && this.#policy.canSkip && this.#policy.worthTracing(error))
        throw inPhase('write', unskippable(error));
      if (!traceable) throw inPhase('write', error);
      await this.#writeAround(chunk, error);
    }
  }

  /** The commit that the chunk makes on top of `base`. Its skipped records are stored first, so that none can vanish. */
  async prepare(base: Commit, chunk: Chunk, skips: readonly Skip[], writeCount: number): Promise<NewCommit> {
    this.#policy.checkLimit(base, chunk, skips);
    const counts = { commitCount: 1, readCount: chunk.readCount, filterCount: chunk.filterCount, writeCount };
    const skipCounts = { readSkipCount: 0, processSkipCount: 0, writeSkipCount: 0 };
    for (const { phase } of skips) skipCounts[`${phase}SkipCount`]++;
    const commit = nextCommit(this.#step, base, {
      counts: { ...counts, ...skipCounts },
      records: chunk.records,
      skips: skips.length,
      reader: chunk.lastBatch?.position,
      writer: this.#writer.position?.(),
      progress: chunk.lastBatch?.progress,
      ...(chunk.lastBatch?.lagSeconds !== undefined && { lagSeconds: chunk.lastBatch.lagSeconds }),
      memory: chunk.memory,
    });
    if (skips.length > 0 || this.#withStoredSkips.has(chunk)) {
      this.#withStoredSkips.add(chunk);
      await this.#policy.store(commit.seq, inOrder(skips));
    }
    return commit;
  }

  /** One transaction, in which the chunk is halved under savepoints until the bad records stand alone. */
  async #writeAround(chunk: Chunk, error: unknown): Promise<void> {
    const policy = this.#policy;
    const around = async (open: OpenTransaction<unknown>): Promise<NewCommit> => {
      const skips = [...chunk.skips];
      let writeCount = chunk.items.length;
      await halve(
        {
          bounds: chunk.unitBounds(),
          attempt: (from, to) => this.#tryPart(chunk, from, to, open),
          suspects: (next) => policy.worthTracing(next),
          found: (from, to, cause) => {
            writeCount -= to - from;
            const source = chunk.sources[from] as Source;
            return policy.handle(chunk, skips, { phase: 'write', error: cause, item: chunk.items[from], source });
          },
        },
        error,
      );
      if (!policy.canSkip) throw new ChunkError(error, 'write');
      return this.#conclude(chunk, skips, writeCount, open);
    };
    const { rollbacks } = this.#committer;
    try {
      await this.#committer.commit(around, this.#step.retrier.forOutages());
    } catch (next) {
      // The chunk has failed once, however often it was tried to find out why.
      this.#committer.rollbacks = rollbacks;
      throw inPhase('write', next);
    }
  }

  async #tryPart(chunk: Chunk, from: number, to: number, open: OpenTransaction<unknown>): Promise<void> {
    const before = { memory: this.#step.memory.snapshot(), position: this.#writer.position?.() };
    try {
      await open.savepoint(() => this.#writePart(chunk, from, to, open));
    } catch (error) {
      this.#step.memory.restore(before.memory);
      await this.#writer.rewind?.(before.position);
      throw error;
    }
  }

  async #writePart(chunk: Chunk, from: number, to: number, { tx }: OpenTransaction<unknown>): Promise<void> {
    if (from === to) return;
    const keyOf = (index: number): string => `${this.#step.session.checkpointId}:${chunk.keyOf(from + index)}`;
    await this.#writer.write(chunk.items.slice(from, to), { tx, keyOf });
  }

  async #conclude(
    chunk: Chunk,
    skips: Skip[],
    writeCount: number,
    { tx }: OpenTransaction<unknown>,
  ): Promise<NewCommit> {
    const { listeners } = this.#step;
    const base = this.#committer.last;
    if (listeners.hear('onSkip')) {
      this.#policy.checkLimit(base, chunk, skips);
      for (const { phase, error, item, origin } of inOrder(skips))
        await listeners.tell('onSkip', { phase, error, item, origin, tx });
    }
    return this.prepare(base, chunk, skips, writeCount);
  }
}

function unskippable(cause: unknown): FatalError {
  const advice =
    'It cannot be skipped, because the writer cannot undo part of a chunk. Use `size: 1`, or refuse it in .process.';
  return new FatalError(`${describeError(cause).message} (${advice})`, { cause });
}

function inOrder(skips: readonly Skip[]): Skip[] {
  return skips.toSorted((a, b) => a.number - b.number);
}
