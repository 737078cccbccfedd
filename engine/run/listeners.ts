import type { StepListener } from '../define/listeners.ts';
import type { Scope } from '../define/scope.ts';
import { ChunkError } from './failure.ts';

type EventName = keyof StepListener;
type EventOf<Name extends EventName> = Omit<Parameters<NonNullable<StepListener[Name]>>[0], 'step'>;

const IN_ORDER: readonly EventName[] = ['beforeStep', 'beforeChunk', 'onSkip'];

/** The job's listeners and then the step's own. */
export class StepListeners {
  readonly #listeners: readonly StepListener[];
  readonly #step: string;
  readonly #scope: Scope;

  constructor(listeners: readonly StepListener[], step: string, scope: Scope) {
    this.#listeners = listeners;
    this.#step = step;
    this.#scope = scope;
  }

  hear(...names: EventName[]): boolean {
    return this.#listeners.some((listener) => names.some((name) => listener[name]));
  }

  /** If so, each chunk must be seen through before the next one begins. */
  get followChunks(): boolean {
    return this.hear('beforeChunk', 'afterChunk', 'onItemError', 'onSkip', 'onRetry');
  }

  /** Gives what the listeners returned. An error in one is never taken for an error of the record in hand. */
  async tell<Name extends EventName>(name: Name, event: EventOf<Name>): Promise<unknown[]> {
    const results: unknown[] = [];
    for (const listener of IN_ORDER.includes(name) ? this.#listeners : this.#listeners.toReversed()) {
      const hear = listener[name] as ((event: object, scope: Scope) => unknown) | undefined;
      try {
        if (hear) results.push(await hear.call(listener, { step: this.#step, ...event }, this.#scope));
      } catch (error) {
        throw new ChunkError(error, null);
      }
    }
    return results;
  }
}
