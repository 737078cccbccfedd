import type { Journal } from '../../define/journal.ts';
import type { RunnerService } from '../../define/runner.ts';
import type { LogEntry } from '../../run/environment.ts';
import type { Failure } from '../../views/failure.ts';

export type Death = Pick<Failure, 'message' | 'errors'>;

/** The runner is gone, and its call will never be answered. */
export class RunnerDied extends Error {
  readonly death: Death;

  constructor(death: Death) {
    super(death.message);
    this.death = death;
  }
}

export interface RunnerListener {
  journal: Journal;
  onLog(entry: LogEntry): void;
  onOutput(stream: 'stdout' | 'stderr', line: string): void;
}

/** Where job code runs: a child process or, for jobs given as objects, this one. */
export interface RunnerProcess {
  readonly service: RunnerService;
  readonly alive: boolean;
  /** Only a process of its own has one. */
  readonly pid?: number | undefined;
  listener: RunnerListener | undefined;
  /** Ends it at once. Calls under way fail with `RunnerDied` and this message. */
  kill(message: string): void;
  /** Lets it exit, and resolves once all its output has been heard. */
  dismiss(): Promise<void>;
}

/** A journal that passes each call to whoever is listening by then. */
export function journalOf(runner: Pick<RunnerProcess, 'listener'>): Journal {
  return new Proxy({} as Journal, { get: (_target, method: keyof Journal) => runner.listener?.journal[method] });
}
