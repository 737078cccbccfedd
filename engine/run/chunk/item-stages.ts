import { type Awaitable, isPromise } from '../../define/awaitable.ts';
import { FatalError } from '../../define/errors.ts';
import type { Stage } from '../../define/step.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk, Source } from './chunk.ts';
import type { FailureHandler } from './skip-policy.ts';

/**
 * A run of `.process` and `.expand`. Each item passes through all of them before the next one starts, so that what they
 * see of the context does not depend on the chunk size. Synchronous functions cost no promise.
 */
export class ItemStages {
  /** Whether a function has ever answered with a promise. */
  isAsync: boolean;
  readonly #stages: readonly Stage[];
  readonly #step: StepRun;
  readonly #failures: FailureHandler;
  readonly #concurrency: number;
  /** After `.expand` and `.group` or `.processChunk`, several items have one source, and are skipped together. */
  readonly #failed = new Set<Source>();

  constructor(stages: readonly Stage[], step: StepRun, failures: FailureHandler, concurrency: number) {
    this.#stages = stages;
    this.#step = step;
    this.#failures = failures;
    this.#concurrency = concurrency;
    this.isAsync = stages.some(({ run }) => run.constructor.name === 'AsyncFunction');
  }

  /** Items whose results are `known` are not processed again. */
  async apply(chunk: Chunk, known?: (unknown[] | null)[]): Promise<void> {
    const inTurn = this.#concurrency === 1 && !this.#step.pace && !known;
    await (inTurn ? this.#applyInTurn(chunk) : this.#applySideBySide(chunk, known ?? []));
    if (this.#failed.size === 0) return;
    chunk.items = chunk.items.filter((_item, index) => !this.#failed.has(chunk.sources[index] as Source));
    chunk.sources = chunk.sources.filter((source) => !this.#failed.has(source));
    this.#failed.clear();
  }

  async #applyInTurn(chunk: Chunk): Promise<void> {
    const { items, sources } = chunk;
    const [results, resultSources]: [unknown[], Source[]] = [[], []];
    for (let index = 0; index < items.length; index++) {
      const before = results.length;
      try {
        const pending = this.#feed(items[index], 0, results);
        if (pending) await pending;
        if (results.length === before) chunk.filterCount++;
      } catch (error) {
        results.length = before;
        await this.#fail(chunk, index, error);
      }
      for (let added = before; added < results.length; added++) resultSources.push(sources[index] as Source);
    }
    chunk.items = results;
    chunk.sources = resultSources;
  }

  async #applySideBySide(chunk: Chunk, known: (unknown[] | null)[]): Promise<void> {
    const { items, sources } = chunk;
    const results = items.map((_item, index): unknown[] => known[index] ?? []);
    const { pace } = this.#step;
    let fault: { error: unknown } | undefined;
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < items.length && !fault) {
        const index = next++;
        const own = results[index] as unknown[];
        try {
          if (pace) await pace();
          if (!known[index]) await this.#feed(items[index], 0, own);
          if (own.length === 0) chunk.filterCount++;
        } catch (error) {
          own.length = 0;
          await this.#fail(chunk, index, error).catch((error: unknown) => {
            fault ??= { error };
          });
        }
      }
    };
    await Promise.all(Array.from({ length: Math.min(this.#concurrency, items.length) }, work));
    if (fault) throw fault.error;
    chunk.items = results.flat();
    chunk.sources = results.flatMap((own, index) => own.map(() => sources[index] as Source));
  }

  async #fail(chunk: Chunk, index: number, error: unknown): Promise<void> {
    const source = chunk.sources[index] as Source;
    if (this.#failed.has(source)) return;
    this.#failed.add(source);
    await this.#failures.handle(chunk, chunk.skips, { phase: 'process', error, item: chunk.items[index], source });
  }

  /** Passes an item through the stages from `at` on, and adds what comes out to `results`. */
  #feed(item: unknown, at: number, results: unknown[]): PromiseLike<void> | undefined {
    const stage = this.#stages[at];
    if (!stage) return void results.push(item);
    let result: Awaitable<unknown>;
    try {
      result = stage.run(item, this.#step.scope);
    } catch (error) {
      return this.#retry(error, item, at, results);
    }
    if (!isPromise(result)) return this.#pass(result, at, results);
    this.isAsync = true;
    return result.then(
      (value) => this.#pass(value, at, results),
      (error: unknown) => this.#retry(error, item, at, results),
    );
  }

  async #retry(error: unknown, item: unknown, at: number, results: unknown[]): Promise<void> {
    const { retrier, scope, pace } = this.#step;
    const again = async (): Promise<unknown> => {
      await pace?.();
      return this.#stages[at]?.run(item, scope);
    };
    await this.#pass(await retrier.again(again, error, 'process'), at, results);
  }

  #pass(result: unknown, at: number, results: unknown[]): PromiseLike<void> | undefined {
    if (result === null) return undefined;
    // Most likely a forgotten `return`, and taking it for a filter would drop every record in silence.
    if (result === undefined)
      throw new FatalError('A processor returned nothing. Return the item, or null to filter it.');
    if (this.#stages[at]?.kind === 'process') return this.#feed(result, at + 1, results);
    if (typeof result === 'string' || !(Symbol.iterator in Object(result)))
      throw new FatalError('.expand must give an array, or another iterable that is not async.');
    return this.#feedEach((result as Iterable<unknown>)[Symbol.iterator](), at + 1, results);
  }

  #feedEach(items: Iterator<unknown>, at: number, results: unknown[]): PromiseLike<void> | undefined {
    for (let next = items.next(); !next.done; next = items.next()) {
      const pending = this.#feed(next.value, at, results);
      if (pending) return this.#feedRest(pending, items, at, results);
    }
    return undefined;
  }

  async #feedRest(first: PromiseLike<void>, items: Iterator<unknown>, at: number, results: unknown[]): Promise<void> {
    await first;
    for (let next = items.next(); !next.done; next = items.next()) await this.#feed(next.value, at, results);
  }
}
