import { isPromise } from '../../define/awaitable.ts';
import { FatalError } from '../../define/errors.ts';
import type { Stage } from '../../define/step.ts';
import { inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';
import type { Chunk, Source } from './chunk.ts';
import { halve } from './halve.ts';
import type { FailureHandler } from './skip-policy.ts';

/** `.processChunk`: one call for all the items, and calls with fewer only to find one that fails. */
export class ChunkStage {
  isAsync: boolean;
  readonly #stage: Stage;
  readonly #step: StepRun;
  readonly #failures: FailureHandler;

  constructor(stage: Stage, step: StepRun, failures: FailureHandler) {
    this.#stage = stage;
    this.#step = step;
    this.#failures = failures;
    this.isAsync = stage.run.constructor.name === 'AsyncFunction';
  }

  async apply(chunk: Chunk): Promise<void> {
    const { items, sources } = chunk;
    if (items.length === 0) return;
    const [results, resultSources]: [unknown[], Source[]] = [[], []];
    const attempt = async (from: number, to: number): Promise<void> => {
      const given = items.slice(from, to);
      const made = await this.#call(given);
      const traced = trace(given, sources.slice(from, to), made);
      const before = results.length;
      for (const [index, result] of made.entries()) {
        if (result === null) continue;
        results.push(result);
        resultSources.push(traced[index] as Source);
      }
      chunk.filterCount += Math.max(0, given.length - (results.length - before));
    };
    const suspects = (error: unknown): boolean => this.#failures.worthTracing(error);
    const found = (from: number, _to: number, error: unknown): Promise<void> =>
      this.#failures.handle(chunk, chunk.skips, {
        phase: 'process',
        error,
        item: items[from],
        source: sources[from] as Source,
      });

    await this.#step.retrier
      .run(() => attempt(0, items.length), 'process')
      .catch((error: unknown) => {
        if (!suspects(error)) throw error;
        return halve({ bounds: chunk.unitBounds(), attempt, suspects, found }, error);
      })
      .catch((error: unknown) => {
        throw inPhase('process', error);
      });
    chunk.items = results;
    chunk.sources = resultSources;
  }

  async #call(items: unknown[]): Promise<unknown[]> {
    const { memory, scope, pace } = this.#step;
    await pace?.();
    const before = memory.snapshot();
    try {
      const answer = this.#stage.run([...items], scope);
      this.isAsync ||= isPromise(answer);
      const made = await answer;
      if (Array.isArray(made) && !made.includes(undefined)) return made;
      throw new FatalError('.processChunk must give an array, with an item or null for each of its items.');
    } catch (error) {
      memory.restore(before);
      throw error;
    }
  }
}

/** Which record each result came from: by identity if the items themselves came back, or else by place. */
function trace(given: unknown[], sources: Source[], made: unknown[]): Source[] {
  const byItem = new Map(given.map((item, index) => [item, sources[index] as Source]));
  const sameItems =
    byItem.size === given.length &&
    made.every((item) => item === null || (typeof item === 'object' && byItem.has(item)));
  if (sameItems) return made.map((item) => byItem.get(item) ?? null);
  return made.length === given.length ? sources : made.map(() => null);
}
