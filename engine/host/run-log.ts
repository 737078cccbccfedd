import { passwordsIn, Redactor } from '../define/secrets.ts';
import { patiently } from '../repository/patience.ts';
import { appendLogs, type NewLogLine } from '../repository/recording/logs.ts';
import type { Repository } from '../repository/repository.ts';
import type { LogLine } from '../views/execution.ts';
import { LogBook } from './log-book.ts';
import type { RunnerListener } from './runner/process.ts';
import type { Settings } from './settings.ts';

export interface RunLogParts {
  repository: Repository;
  settings: Settings;
  onLog(executionId: number, line: Omit<LogLine, 'id'>): void;
  onError(error: unknown): void;
}

/** Hears one runner's log and output, masks the secrets in them, and stores them. */
export class RunLog {
  readonly redactor = new Redactor();
  /** Who the runner's own output is put down to. */
  speaker = { executionId: 0, stepId: null as number | null };
  readonly listener: Omit<RunnerListener, 'journal'> = {
    onLog: (entry) => this.add({ ...entry, stream: 'log' }),
    onOutput: (stream, message) =>
      this.add({ ...this.speaker, stream, level: stream === 'stdout' ? 'info' : 'warn', message }),
  };
  readonly #book: LogBook;
  readonly #onLog: RunLogParts['onLog'];

  constructor({ repository, settings, onLog, onError }: RunLogParts) {
    const urls = { repository: settings.databaseUrl, queue: settings.queueUrl ?? undefined };
    this.redactor.add([
      settings.secret,
      ...passwordsIn({ ...process.env, ...urls, connections: settings.connections }),
    ]);
    this.#book = new LogBook((lines) => patiently(() => appendLogs(repository, lines), onError).catch(onError));
    this.#onLog = onLog;
  }

  add(entry: Omit<NewLogLine, 'at'>): void {
    const { executionId, ...line } = {
      ...entry,
      at: new Date().toISOString(),
      message: this.redactor.text(entry.message),
    };
    this.#book.add({ executionId, ...line });
    this.#onLog(executionId, line);
  }

  settle(): Promise<void> {
    return this.#book.settle();
  }
}
