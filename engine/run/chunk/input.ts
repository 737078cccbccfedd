import { FatalError } from '../../define/errors.ts';
import type { Batch, Reader } from '../../define/reader.ts';
import { inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';

export const NOT_YET = Symbol('not yet');

/** A reader with retries and one read that may run ahead. */
export class Input {
  readonly #reader: Reader<unknown>;
  readonly #step: StepRun;
  #ahead: Promise<Batch<unknown> | null> | undefined;

  constructor(reader: Reader<unknown>, step: StepRun) {
    this.#reader = reader;
    this.#step = step;
  }

  /** Starts the next read, unless one is under way. Its error waits for whoever takes it. */
  readAhead(limit: number): Promise<Batch<unknown> | null> {
    if (!this.#ahead) {
      this.#ahead = this.#read(limit);
      this.#ahead.catch(() => {});
    }
    return this.#ahead;
  }

  /** The next batch, or null at the end. If `until` comes first, the read stays under way. */
  async take(limit: number, until?: Promise<unknown>): Promise<Batch<unknown> | null | typeof NOT_YET> {
    const startedAt = performance.now();
    const reading = this.readAhead(limit);
    const batch = await (until ? Promise.race([reading, until.then((): typeof NOT_YET => NOT_YET)]) : reading);
    this.#step.meter.spend('readMs', startedAt);
    if (batch !== NOT_YET && batch !== null) this.#ahead = undefined;
    return batch;
  }

  async #read(limit: number): Promise<Batch<unknown> | null> {
    try {
      const batch = await this.#step.retrier.run(() => this.#reader.read(limit), 'read');
      if (batch !== null && (!Array.isArray(batch?.items) || batch.position === undefined)) {
        throw new FatalError("A reader's `read` must give { items, position }, or null at the end.");
      }
      return batch;
    } catch (error) {
      throw inPhase('read', error);
    }
  }
}
