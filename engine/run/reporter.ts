import type { Commit } from './commit.ts';

const INTERVAL_MS = 250;

export interface ReportChannel {
  /** Makes a file target durable up to the latest commit. */
  sync(): Promise<void> | void;
  send(commit: Commit): Promise<void>;
}

/** Copies a step's latest commit to the repository a few times a second, off the hot path. */
export class Reporter {
  readonly #channel: ReportChannel;
  #latest: Commit;
  #durable: Commit;
  #sent: Commit | undefined;
  #timer: NodeJS.Timeout | undefined;
  #busy: Promise<void> = Promise.resolve();
  /** Kept for good: after a failed sync, a later one can report success for data that is lost. */
  #fault: { error: unknown } | undefined;
  #closed = false;

  constructor(first: Commit, channel: ReportChannel) {
    this.#latest = this.#durable = first;
    this.#channel = channel;
  }

  /** The newest commit that a crash cannot take back. */
  get durable(): Commit {
    return this.#durable;
  }

  note(commit: Commit, isDurable: boolean): void {
    this.#latest = commit;
    if (isDurable) this.#durable = commit;
    if (this.#timer || this.#closed) return;
    this.#timer = setTimeout(() => {
      void this.#enqueue(true).then(() => {
        this.#timer = undefined;
        if (this.#latest !== this.#sent) this.note(this.#latest, false);
      });
    }, INTERVAL_MS);
  }

  /** Returns once the repository has the latest commit. */
  async flush(): Promise<void> {
    await this.#enqueue(true);
    this.throwIfFailed();
  }

  /** Syncs what is left, and sends nothing more: the step's end carries the last report. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#enqueue(false);
    this.throwIfFailed();
  }

  throwIfFailed(): void {
    if (this.#fault) throw this.#fault.error;
  }

  #enqueue(send: boolean): Promise<void> {
    this.#busy = this.#busy
      .then(async () => {
        const commit = this.#latest;
        if (this.#fault || commit === this.#sent) return;
        if (commit !== this.#durable) await this.#channel.sync();
        if (commit.seq > this.#durable.seq) this.#durable = commit;
        if (send) await this.#channel.send(commit);
        this.#sent = commit;
      })
      .catch((error: unknown) => {
        this.#fault = { error };
        this.#closed = true;
      });
    return this.#busy;
  }
}
