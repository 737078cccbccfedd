import { createHash } from 'node:crypto';
import { type Awaitable, isPromise } from '../../define/awaitable.ts';
import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { Batch, Reader } from '../../define/reader.ts';
import type { Scope } from '../../define/scope.ts';
import type { IoSession } from '../../define/session.ts';
import type { ChunkWork } from '../../define/step.ts';
import { textOf } from './chunk.ts';

type Items = Iterable<unknown> | AsyncIterable<unknown>;

interface Position {
  count: number;
  /** Of the last item. */
  hash: string;
}

const PASS_OVER_BATCH = 1000;

/** What `.read` makes, as a reader. */
export async function makeReader(work: ChunkWork, scope: Scope): Promise<Reader<unknown>> {
  const source = await work.read(scope);
  const shape = Object(source) as object;
  if (typeof source !== 'string' && (Symbol.iterator in shape || Symbol.asyncIterator in shape)) {
    return new IterableReader(source as Items, () => work.read(scope) as Awaitable<Items>);
  }
  if ('open' in shape && 'read' in shape) return source as Reader<unknown>;
  throw new FatalError('.read must give a reader, such as csvReader(path), an array, or another iterable.');
}

/** Resumes by count. The last item's hash catches a source that has shifted, such as a query for rows not yet done. */
class IterableReader implements Reader<unknown, Position> {
  readonly #makeAgain: () => Awaitable<Items>;
  #items: Items;
  #iterator: Iterator<unknown> | AsyncIterator<unknown> | undefined;
  #position: Position = { count: 0, hash: '' };
  #session: IoSession | undefined;
  #done = false;
  #pulling = false;
  /** An iterator that has thrown says that it is done, so a retry needs a new one. */
  #broken: { error: unknown } | undefined;

  constructor(items: Items, makeAgain: () => Awaitable<Items>) {
    this.#items = items;
    this.#makeAgain = makeAgain;
  }

  async open(position: Position | undefined, session: IoSession): Promise<void> {
    this.#session = session;
    this.#position = position ?? this.#position;
    await this.#begin();
  }

  async read(limit: number): Promise<Batch<unknown, Position> | null> {
    if (this.#broken) {
      const again = await this.#makeAgain();
      if (again === this.#items)
        throw new FatalError('The input failed and cannot be read again.', { cause: this.#broken.error });
      this.#items = again;
      await this.#begin();
      this.#broken = undefined;
    }
    const items = await this.#pull(limit);
    if (items.length === 0) return null;
    this.#position = { count: this.#position.count + items.length, hash: hashOf(items.at(-1)) };
    const total = Array.isArray(this.#items) ? this.#items.length : undefined;
    return { items, position: this.#position, ...(total && { progress: this.#position.count / total }) };
  }

  async close(): Promise<void> {
    // A generator that is waiting for its next item would not answer.
    if (!this.#done && !this.#pulling) await this.#iterator?.return?.();
  }

  describe({ count }: Position): string {
    return `item ${(count + 1).toLocaleString('en')}`;
  }

  async #begin(): Promise<void> {
    const items = this.#items;
    this.#iterator = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
    this.#done = false;
    const { count, hash } = this.#position;
    let [passed, last]: [number, unknown] = [0, undefined];
    while (passed < count && !this.#done) {
      const batch = await this.#pull(Math.min(count - passed, PASS_OVER_BATCH));
      passed += batch.length;
      last = batch.at(-1);
    }
    if (count === 0 || this.#session?.acceptChangedInput || (passed === count && hashOf(last) === hash)) return;
    throw new InputChangedError(
      `${count} items are committed, but ${passed < count ? `the input now has only ${passed}` : `item ${count} is not the one it was`}. ` +
        'An iterable is resumed by count, so it must give the same items in the same order each time.',
    );
  }

  async #pull(limit: number): Promise<unknown[]> {
    const items: unknown[] = [];
    const iterator = this.#iterator as Iterator<unknown> | AsyncIterator<unknown>;
    this.#pulling = true;
    try {
      while (items.length < limit && !this.#done) {
        const next = iterator.next();
        const { done, value } = isPromise(next) ? await next : next;
        if (!done) items.push(value);
        // A generator that ends because of the signal has not reached the end of the input.
        else if (!Array.isArray(this.#items) && this.#session?.signal.aborted) throw this.#session.signal.reason;
        else this.#done = true;
      }
    } catch (error) {
      this.#broken = { error };
      throw error;
    } finally {
      this.#pulling = false;
    }
    return items;
  }
}

function hashOf(item: unknown): string {
  return createHash('sha256').update(textOf(item)).digest('base64url').slice(0, 22);
}
