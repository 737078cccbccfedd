/** The moment at which a timed chunk stops waiting for more records. */
export class CutOff {
  readonly reached: Promise<void>;
  readonly #signal: AbortSignal;
  #reach: () => void = () => {};
  #at = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    this.reached = new Promise((resolve) => {
      this.#reach = resolve;
    });
    signal.addEventListener('abort', this.#reach);
  }

  get passed(): boolean {
    return performance.now() >= this.#at;
  }

  start(seconds: number): void {
    this.#at = performance.now() + seconds * 1000;
    this.#timer = setTimeout(this.#reach, seconds * 1000);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#signal.removeEventListener('abort', this.#reach);
  }
}
