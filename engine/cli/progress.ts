import type { WriteStream } from 'node:tty';
import type { Execution } from '../views/execution.ts';
import { skipCount } from '../views/run-facts.ts';
import { count, duration, oneLine } from './text/format.ts';

const REFRESH_MS = 250;
const BAR_CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

function bar(share: number, cells: number): string {
  const full = Math.floor(share * cells);
  return `${'█'.repeat(full)}${'░'.repeat(cells - full)} ${String(Math.floor(share * 100)).padStart(3)}%`;
}

/** What matters least comes last, where a narrow terminal cuts it off. */
function describe({ steps, status }: Execution, columns: number): string {
  const step = steps.findLast(({ endedAt }) => endedAt === null);
  if (!step) return '';
  const parts = [
    oneLine(step.name, 24),
    step.progress !== null && bar(Math.min(1, step.progress), Math.min(BAR_CELLS, Math.floor(columns / 5))),
    status === 'STOPPING' && 'stopping',
    step.kind === 'chunk' ? `${count(step.readCount)} read` : duration(Date.now() - Date.parse(step.startedAt)),
    step.recordsPerSecond !== null && `${count(step.recordsPerSecond)}/s`,
    step.secondsLeft !== null && `${duration(Math.ceil(step.secondsLeft) * 1000)} left`,
    skipCount(step) > 0 && `${count(skipCount(step))} skipped`,
  ].filter(Boolean);
  while (parts.length > 1 && parts.join('  ').length >= columns) parts.pop();
  return parts.join('  ');
}

/** A line that stays below whatever else is printed. It shows only on a terminal. */
export class ProgressLine {
  readonly #stream: WriteStream;
  #text = '';
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(stream: WriteStream) {
    this.#stream = stream;
  }

  show(look: () => Promise<Execution>): void {
    if (!this.#stream.isTTY || process.env.TERM === 'dumb') return;
    this.#timer = setTimeout(async () => {
      const execution = await look().catch(() => null);
      if (this.#closed) return;
      if (execution) this.#text = describe(execution, this.#stream.columns || 80);
      this.#stream.write(CLEAR_LINE + this.#text);
      this.show(look);
    }, REFRESH_MS);
  }

  say(line: string): void {
    this.#stream.write(`${this.#text && CLEAR_LINE}${line}\n${this.#text}`);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.#text) this.#stream.write(CLEAR_LINE);
    this.#text = '';
  }
}
