import type { RunnerProcess } from './runner/process.ts';

/** Long enough to carry a described file over to its launch, and too short for the file to have changed unnoticed. */
const KEEP_LOADED_MS = 1_000;
/** Starting the next spare at once would take a core from the run that has just begun. */
const REFILL_DELAY_MS = 150;

/** Hands out runners, each for one use, and keeps one started in advance. */
export class RunnerPool {
  readonly #create: () => RunnerProcess;
  readonly #keepsSpare: boolean;
  readonly #all = new Set<RunnerProcess>();
  readonly #loaded = new Map<string, RunnerProcess>();
  #spare: RunnerProcess | undefined;
  #refill: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(create: () => RunnerProcess, keepsSpare: boolean) {
    this.#create = create;
    this.#keepsSpare = keepsSpare;
  }

  startSpare(): void {
    if (!this.#closed && !this.#spare?.alive) this.#spare = this.#start();
  }

  take(file: string, refillDelayMs = REFILL_DELAY_MS): RunnerProcess {
    const loaded = this.#loaded.get(file);
    this.#loaded.delete(file);
    if (loaded?.alive) return loaded;

    const spare = this.#spare;
    this.#spare = undefined;
    clearTimeout(this.#refill);
    if (this.#keepsSpare) this.#refill = setTimeout(() => this.startSpare(), refillDelayMs);
    if (spare && !spare.alive) this.#all.delete(spare);
    return spare?.alive ? spare : this.#start();
  }

  keepLoaded(file: string, runner: RunnerProcess): void {
    if (this.#loaded.has(file)) return void this.dismiss(runner);
    this.#loaded.set(file, runner);
    setTimeout(() => {
      if (this.#loaded.get(file) !== runner) return;
      this.#loaded.delete(file);
      void this.dismiss(runner);
    }, KEEP_LOADED_MS).unref();
  }

  async dismiss(runner: RunnerProcess): Promise<void> {
    await runner.dismiss();
    this.#all.delete(runner);
  }

  /** Call it once the runs have ended: what is left is idle, or loading a file for nobody. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#refill);
    for (const runner of this.#all) runner.kill('The engine is closing.');
    await Promise.all([...this.#all].map((runner) => this.dismiss(runner)));
  }

  #start(): RunnerProcess {
    const runner = this.#create();
    this.#all.add(runner);
    return runner;
  }
}
