import type { Writer } from '../../define/writer.ts';
import type { NewCommit } from '../commit.ts';
import type { Committer } from '../committer.ts';
import { inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk } from './chunk.ts';
import { ChunkWriter } from './chunk-writer.ts';
import type { SkipPolicy } from './skip-policy.ts';

interface Flight {
  chunk: Chunk;
  commit: NewCommit;
  /** Never rejects. */
  landed: Promise<{ error: unknown } | undefined>;
}

/**
 * Takes chunks to their commit. Where the writer has a shortcut, several travel at once while the next is made.
 * Whatever goes wrong on the way is settled by asking the target, and the `ChunkWriter` does the rest with care.
 */
export class Conveyor {
  readonly #step: StepRun;
  readonly #writer: Writer<unknown>;
  readonly #committer: Committer;
  readonly #careful: ChunkWriter;
  readonly #overlaps: boolean;
  #flights: Flight[] = [];
  /** While records are being refused, the shortcut would only waste work. */
  #wary = false;

  constructor(step: StepRun, writer: Writer<unknown>, committer: Committer, policy: SkipPolicy) {
    this.#step = step;
    this.#writer = writer;
    this.#committer = committer;
    this.#careful = new ChunkWriter(step, writer, committer, policy);
    this.#overlaps = !step.listeners.followChunks;
  }

  /** Returns once the next chunk may be made. `meanwhile` is called as the chunk sets out, and is not timed as writing. */
  async send(chunk: Chunk, meanwhile?: () => void): Promise<void> {
    const { listeners, memory, meter } = this.#step;
    let startedAt = performance.now();
    const hasShortcut = this.#writer.commit !== undefined && this.#writer.database !== undefined;
    if (hasShortcut && this.#overlaps) chunk.memory = memory.snapshot();
    const { chunksInFlight = 1 } = this.#writer;
    // Making room for several at once lets small chunks leave together.
    if (this.#flights.length >= chunksInFlight) await this.#landDownTo(Math.floor(0.75 * chunksInFlight));
    const flies = hasShortcut && !this.#wary && !(chunk.skips.length > 0 && listeners.hear('onSkip'));
    const sending = flies ? this.#launch(chunk) : this.#writeCarefully(chunk);
    const pausedAt = performance.now();
    meanwhile?.();
    startedAt += performance.now() - pausedAt;
    await sending;
    if (!this.#overlaps) await this.#landDownTo(0);
    meter.spend('writeMs', startedAt);
    if (!this.#overlaps)
      await listeners.tell('afterChunk', { counts: this.#committer.countersAt(this.#committer.last) });
  }

  /** Returns once every chunk has committed. */
  async drain(): Promise<void> {
    const startedAt = performance.now();
    await this.#landDownTo(0);
    this.#step.meter.spend('writeMs', startedAt);
  }

  async #launch(chunk: Chunk): Promise<void> {
    const base = this.#flights.at(-1)?.commit ?? this.#committer.last;
    const commit = await this.#careful.prepare(base, chunk, chunk.skips, chunk.items.length);
    const fly = async (): Promise<undefined> => {
      await this.#writer.commit?.(chunk.items, { seq: commit.seq, state: commit.text });
      this.#committer.accept(commit);
      // The sooner its items can go, the fewer of them the garbage collector has to move.
      if (this.#flights[0]?.commit === commit) this.#flights.shift();
    };
    this.#flights.push({ chunk, commit, landed: fly().catch((error: unknown) => ({ error })) });
  }

  async #landDownTo(count: number): Promise<void> {
    while (this.#flights.length > count) {
      const [first] = this.#flights;
      const failure = await first?.landed;
      if (failure) return this.#recover(failure);
      if (this.#flights[0] === first) this.#flights.shift();
    }
  }

  async #recover(failure: { error: unknown }): Promise<void> {
    const flights = this.#flights;
    this.#flights = [];
    await Promise.all(flights.map(({ landed }) => landed));
    const committed = await this.#committer.claimAgain().catch((error: unknown) => {
      throw inPhase('write', error);
    });
    for (const [index, { chunk, commit }] of flights.entries()) {
      if (commit.seq <= committed) this.#committer.accept(commit);
      else await this.#writeCarefully(chunk, index === 0 ? failure : undefined);
    }
  }

  async #writeCarefully(chunk: Chunk, failure?: { error: unknown }): Promise<void> {
    await this.#landDownTo(0);
    const { rollbacks } = this.#committer;
    if (failure) this.#committer.rollbacks++;
    await this.#careful.write(chunk, failure);
    this.#wary = this.#committer.rollbacks > rollbacks;
  }
}
