import { FatalError } from '../../define/errors.ts';
import type { Repository, Worker } from '../../repository/repository.ts';
import { findWorkers } from '../../repository/workers.ts';
import { isGone } from '../owner.ts';
import type { Courier } from './courier.ts';

const FRESH_MS = 250;

/** What all of a host's remote steps share: the queue, which opens when the first needs it, and the list of workers. */
export class Network {
  readonly #repository: Repository;
  readonly #url: string | null;
  readonly #onError: (error: unknown) => void;
  #courier: Promise<Courier> | undefined;
  #workers: { at: number; list: Promise<Worker[]> } | undefined;

  constructor(repository: Repository, url: string | null, onError: (error: unknown) => void) {
    this.#repository = repository;
    this.#url = url;
    this.#onError = onError;
  }

  courier(): Promise<Courier> {
    const url = this.#url;
    if (url === null) {
      throw new FatalError(
        'A remote step needs a queue, and SQLite cannot hold one. Keep the repository in PostgreSQL, or set BATCHYARD_QUEUE_URL.',
      );
    }
    this.#courier ??= this.#open(url).catch((error: unknown) => {
      this.#courier = undefined;
      throw error;
    });
    return this.#courier;
  }

  /** Tells a worker that a whole run waits. If the queue fails, workers find the run when they next look by themselves. */
  offerRun(): void {
    if (this.#url === null) return;
    this.courier()
      .then((courier) => courier.offer())
      .catch(() => {});
  }

  /** Hundreds of messages may be asking, so the answer is shared for a moment. */
  liveWorkers(): Promise<Worker[]> {
    if (!this.#workers || performance.now() - this.#workers.at > FRESH_MS) {
      const list = findWorkers(this.#repository, isGone).then((all) => all.filter(({ alive }) => alive));
      this.#workers = { at: performance.now(), list };
    }
    return this.#workers.list;
  }

  async close(): Promise<void> {
    await (await this.#courier?.catch(() => {}))?.close();
  }

  async #open(url: string): Promise<Courier> {
    const [{ Courier }, { queueAt }] = await Promise.all([import('./courier.ts'), import('./queue.ts')]);
    return new Courier(await queueAt(url, this.#repository, this.#onError));
  }
}
