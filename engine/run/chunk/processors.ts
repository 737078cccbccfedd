import type { ChunkWork, Stage } from '../../define/step.ts';
import { elsewhereFor } from '../offload/elsewhere.ts';
import { OffloadedStages } from '../offload/offloaded-stages.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk } from './chunk.ts';
import { ChunkStage } from './chunk-stage.ts';
import { findKeys, joinGroups } from './grouping.ts';
import { ItemStages } from './item-stages.ts';
import type { FailureHandler } from './skip-policy.ts';

type Segment = ItemStages | OffloadedStages | ChunkStage;

/** A step's stages, in two parts: those that can work on each batch as it is read, and those that need the whole chunk. */
export class Processors {
  readonly groups: boolean;
  readonly #step: StepRun;
  readonly #failures: FailureHandler;
  readonly #group: Stage | undefined;
  readonly #early: Segment[];
  readonly #late: Segment[];

  constructor(step: StepRun, { stages, options }: ChunkWork, failures: FailureHandler) {
    this.#step = step;
    this.#failures = failures;
    this.#group = stages.find(({ kind }) => kind === 'group');
    this.groups = this.#group !== undefined;
    const boundary = this.#group ?? stages.find(({ kind }) => kind === 'processChunk');
    const cut = boundary ? stages.indexOf(boundary) : stages.length;
    const elsewhere = elsewhereFor(step, options);
    const segments = (from: number, to: number): Segment[] => {
      const first = stages[from];
      if (!first || from === to) return [];
      if (first.kind === 'processChunk') return [new ChunkStage(first, step, failures), ...segments(from + 1, to)];
      const whole = stages.findIndex(({ kind }, index) => index > from && index < to && kind === 'processChunk');
      const end = whole === -1 ? to : whole;
      const local = new ItemStages(stages.slice(from, end), step, failures, options.concurrency ?? 1);
      return [elsewhere ? new OffloadedStages(local, [from, end], step, elsewhere) : local, ...segments(end, to)];
    };
    this.#early = segments(0, cut);
    this.#late = segments(this.groups ? cut + 1 : cut, stages.length);
  }

  get beginWithGroup(): boolean {
    return this.groups && this.#early.length === 0;
  }

  get isAsync(): boolean {
    return this.#early.some(({ isAsync }) => isAsync) || this.#late.some(({ isAsync }) => isAsync);
  }

  /** The first stages, if they run elsewhere and could take the next batch while this one is finished. */
  get eager(): OffloadedStages | undefined {
    const [first] = this.#early;
    return first instanceof OffloadedStages && first.canBeginEarly && !this.groups ? first : undefined;
  }

  async applyToBatch(piece: Chunk): Promise<void> {
    const startedAt = performance.now();
    for (const [passed, { index, error }] of (piece.lastBatch?.rejects ?? []).entries()) {
      await this.#failures.handle(piece, piece.skips, {
        phase: 'read',
        error,
        item: undefined,
        source: piece.first + index + passed,
      });
    }
    for (const segment of this.#early) await segment.apply(piece);
    if (this.#group) findKeys(piece, this.#group, this.#step.scope);
    this.#step.meter.spend('processMs', startedAt);
  }

  async applyToChunk(chunk: Chunk): Promise<void> {
    const startedAt = performance.now();
    if (this.#group) joinGroups(chunk);
    for (const segment of this.#late) await segment.apply(chunk);
    this.#step.meter.spend('processMs', startedAt);
  }
}
