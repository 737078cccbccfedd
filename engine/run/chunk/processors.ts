import type { ChunkWork, Stage } from '../../define/step.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk } from './chunk.ts';
import { ChunkStage } from './chunk-stage.ts';
import { findKeys, joinGroups } from './grouping.ts';
import { ItemStages } from './item-stages.ts';
import type { FailureHandler } from './skip-policy.ts';

type Segment = ItemStages | ChunkStage;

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
    const segment = (part: readonly Stage[]): Segment[] => segmentsOf(part, step, failures, options.concurrency ?? 1);
    this.#early = segment(stages.slice(0, cut));
    this.#late = segment(stages.slice(this.groups ? cut + 1 : cut));
  }

  get isAsync(): boolean {
    return this.#early.some(({ isAsync }) => isAsync) || this.#late.some(({ isAsync }) => isAsync);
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

function segmentsOf(stages: readonly Stage[], step: StepRun, failures: FailureHandler, concurrency: number): Segment[] {
  const [first] = stages;
  if (!first) return [];
  const whole = stages.findIndex(({ kind }) => kind === 'processChunk');
  const length = whole === -1 ? stages.length : Math.max(whole, 1);
  const segment =
    whole === 0
      ? new ChunkStage(first, step, failures)
      : new ItemStages(stages.slice(0, length), step, failures, concurrency);
  return [segment, ...segmentsOf(stages.slice(length), step, failures, concurrency)];
}
