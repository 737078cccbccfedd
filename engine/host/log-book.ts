import type { NewLogLine } from '../repository/recording/logs.ts';

/** Of a step's lines, the first and the last are kept: how it began, and how it ended. */
const HEAD_LINES = 9_000;
const TAIL_LINES = 1_000;
const MAX_CHARACTERS = 16_000;
const MAX_HEAD_CHARACTERS = 5_000_000;
const FLUSH_MS = 200;

interface Section {
  lines: number;
  characters: number;
  tail: NewLogLine[];
  dropped: number;
}

/** Collects a run's log lines, caps them for each step, and stores them in batches. */
export class LogBook {
  readonly #store: (lines: NewLogLine[]) => Promise<void>;
  readonly #sections = new Map<string, Section>();
  #waiting: NewLogLine[] = [];
  #timer: NodeJS.Timeout | undefined;
  #stored: Promise<void> = Promise.resolve();

  /** `store` must not reject. */
  constructor(store: (lines: NewLogLine[]) => Promise<void>) {
    this.#store = store;
  }

  add(whole: NewLogLine): void {
    const line = { ...whole, message: whole.message.slice(0, MAX_CHARACTERS) };
    const key = `${line.executionId} ${line.stepId}`;
    const section = this.#sections.get(key) ?? { lines: 0, characters: 0, tail: [], dropped: 0 };
    this.#sections.set(key, section);
    section.characters += line.message.length;
    if (++section.lines <= HEAD_LINES && section.characters <= MAX_HEAD_CHARACTERS) {
      this.#waiting.push(line);
      this.#timer ??= setTimeout(() => void this.#flush(), FLUSH_MS);
    } else if (section.tail.push(line) > TAIL_LINES) {
      section.tail.shift();
      section.dropped++;
    }
  }

  /** At the end of a step or a run: stores everything, the last lines of a long log included. */
  settle(): Promise<void> {
    for (const section of this.#sections.values()) {
      const [first] = section.tail;
      const message = `${section.dropped.toLocaleString('en')} lines are left out here: a step's log keeps its beginning and its end.`;
      if (first && section.dropped > 0) this.#waiting.push({ ...first, level: 'warn', stream: 'log', message });
      this.#waiting.push(...section.tail);
      Object.assign(section, { tail: [], dropped: 0 });
    }
    return this.#flush();
  }

  #flush(): Promise<void> {
    const lines = this.#waiting;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [[], undefined];
    if (lines.length > 0) this.#stored = this.#stored.then(() => this.#store(lines));
    return this.#stored;
  }
}
