import { errorKind } from '../../define/error-kind.ts';
import { FatalError, OwnershipLostError } from '../../define/errors.ts';
import type { SkipEntry } from '../../define/journal.ts';
import { save } from '../../define/saved.ts';
import type { SkipOptions } from '../../define/step-options.ts';
import { skipCount } from '../../views/run-facts.ts';
import type { Commit } from '../commit.ts';
import { ChunkError, describeError } from '../failure.ts';
import { matchesAny } from '../retry.ts';
import type { StepRun } from '../step-run.ts';
import { type Chunk, type ItemFailure, numbersOf, placeOf, type Skip, textOf } from './chunk.ts';

/** While the input's size is unknown, a share is taken of at least this many records. */
const MIN_ASSUMED_RECORDS = 1000;

/** What the processors and the writer do with a record that has failed for good. */
export interface FailureHandler {
  /** Whether a failure of several items at once is worth tracing to one of them. */
  worthTracing(error: unknown): boolean;
  /** Adds the record to `skips`, or throws. */
  handle(chunk: Chunk, skips: Skip[], failure: ItemFailure): Promise<void>;
}

/** Decides which failed records are skipped, and how many. */
export class SkipPolicy implements FailureHandler {
  readonly #step: StepRun;
  readonly #options: SkipOptions | undefined;
  readonly #lastCommit: () => Commit;
  /** The numbers of the records that an operator has asked to skip, and of those that then were. */
  readonly #ordered: ReadonlySet<number>;
  readonly #excused = new Set<number>();

  constructor(step: StepRun, options: SkipOptions | undefined, lastCommit: () => Commit) {
    const { skipRecords = [] } = step.run.assignment.options;
    const own = skipRecords.filter(({ checkpointId }) => checkpointId === step.session.checkpointId);
    this.#step = step;
    // A replayed record that is still bad is skipped again, and holds up no other.
    this.#options = step.scope.replay ? { ...options, limit: Number.POSITIVE_INFINITY, share: 1 } : options;
    this.#lastCommit = lastCommit;
    this.#ordered = new Set(own.map(({ number }) => number));
  }

  get canSkip(): boolean {
    return this.#options !== undefined || this.#ordered.size > 0;
  }

  worthTracing(error: unknown): boolean {
    // Even a step that skips nothing traces a data error, to name the record that failed it.
    const kind = errorKind(error);
    return (
      kind === 'data' || (kind !== 'transient' && this.#allows(error)) || (kind === 'unknown' && this.#ordered.size > 0)
    );
  }

  async handle(chunk: Chunk, skips: Skip[], { source, ...failure }: ItemFailure): Promise<void> {
    const { phase, error, item } = failure;
    const { signal } = this.#step.scope;
    // Libraries report an abort in many ways, and none of them is the record's fault.
    if (signal.aborted && errorKind(error) !== 'data') throw signal.reason;
    if (error instanceof ChunkError) throw error;
    const failed = numbersOf(source).map((number) => ({ ...failure, number, origin: chunk.find(number).origin }));
    const [first] = failed;
    if (!first) throw new ChunkError(this.canSkip ? untraceable(error) : error, phase);

    await this.#step.listeners.tell('onItemError', { phase, error, item, origin: first.origin });
    if (this.#ordered.has(first.number) && errorKind(error) !== 'transient') {
      for (const { number } of failed) this.#excused.add(number);
    } else if (!this.#allows(error)) {
      throw new ChunkError(error, phase, placeOf(first));
    }
    for (const skip of failed) skips.push(skip);
    this.checkLimit(this.#lastCommit(), chunk, skips);
  }

  /** Throws if the chunk's skips, on top of `base`, are too many. */
  checkLimit(base: Commit, chunk: Chunk, skips: readonly Skip[]): void {
    if (skips.length === 0) return;
    const { limit = Number.POSITIVE_INFINITY, share = 1 } = this.#options ?? {};
    const read = chunk.first + chunk.records - 1;
    const progress = chunk.lastBatch?.progress;
    const expected = Math.max(progress ? read / progress : 0, read, MIN_ASSUMED_RECORDS);
    const byCount = limit - skipCount(base.checkpoint.counters);
    const room = Math.min(byCount, shareOf(share, expected) - base.checkpoint.skips) + this.#excused.size;
    if (skips.length <= room) return;

    const counted = skips.filter(({ number }) => !this.#excused.has(number));
    const culprit = counted[Math.max(0, room - skips.length + counted.length)];
    if (!culprit) return;
    const over = room === byCount + this.#excused.size ? usedUp(limit) : overShare(share);
    throw new ChunkError(culprit.error, culprit.phase, placeOf(culprit), over);
  }

  /** Stores the skips of commit number `seq`. Throws if, with those of the step's other partitions, they are too many. */
  async store(seq: number, skips: readonly Skip[]): Promise<void> {
    const { run, id, part } = this.#step;
    const { executionId, options } = run.assignment;
    const { limit = Number.POSITIVE_INFINITY } = this.#options ?? {};
    const counted = skips.filter(({ number }) => !this.#excused.has(number));
    const shared =
      part && Number.isFinite(limit) && counted.length > 0
        ? { managerId: part.managerId, mostBefore: limit - counted.length, excused: options.skipRecords ?? [] }
        : undefined;
    const excess = await run.environment.journal.storeSkips(executionId, id, seq, skips.map(skipEntry), shared);
    if (excess === 0) return;
    const culprit = counted[Math.max(0, counted.length - excess)] as Skip;
    throw new ChunkError(culprit.error, culprit.phase, placeOf(culprit), usedUp(limit));
  }

  /** The exact check, now that the input's size is known. */
  checkShareAtEnd({ checkpoint: { skips, records } }: Commit): void {
    checkShare(this.#options, skips, records, this.#ordered.size);
  }

  #allows(error: unknown): boolean {
    const options = this.#options;
    if (!options || error instanceof ChunkError || error instanceof OwnershipLostError) return false;
    if (matchesAny(options.except, error)) return false;
    return options.on ? matchesAny(options.on, error) : ['data', 'unknown'].includes(errorKind(error));
  }
}

export function checkShare(options: SkipOptions | undefined, skips: number, records: number, excused: number): void {
  const { share = 1 } = options ?? {};
  if (skips - excused <= shareOf(share, records)) return;
  throw new ChunkError(new FatalError(`${skips} of ${records} records were skipped.`), null, null, overShare(share));
}

/** In binary, 0.29 × 100 is a little less than 29. */
function shareOf(share: number, records: number): number {
  return Math.floor(Number((share * records).toPrecision(14)));
}

function usedUp(limit: number): string {
  return `The skip limit of ${limit} is used up.`;
}

function overShare(share: number): string {
  return `More than ${Number((share * 100).toPrecision(6))}% of the input is bad.`;
}

function untraceable(cause: unknown): FatalError {
  const advice =
    'It cannot be skipped, because .processChunk did not give one result for each item; use null to filter.';
  return new FatalError(`${describeError(cause).message} ${advice}`, { cause });
}

function skipEntry(skip: Skip): SkipEntry {
  return {
    ...placeOf(skip),
    ...describeError(skip.error, false),
    phase: skip.phase,
    record: savedRecord(skip.origin.record),
  };
}

function savedRecord(record: unknown): string {
  try {
    return save(record);
  } catch {
    // The instance of a class is kept as its plain data.
    return save(JSON.parse(textOf(record)));
  }
}
