import type { Awaitable } from '../../define/awaitable.ts';
import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { Log } from '../../define/log.ts';
import type { Batch, Origin, Reader, Reject } from '../../define/reader.ts';
import type { IoSession } from '../../define/session.ts';
import { Input } from './input.ts';
import { checkSameFile, type LineRange, passToLine, planRanges, stampOf, survey } from './ranges.ts';
import { RecordError } from './schema.ts';
import { checkFile, openTextFile, type Source } from './source.ts';
import { isLineBreak, showBytes } from './window.ts';

export interface FileReaderOptions {
  /** Such as `windows-1252`. The default is UTF-8, and a byte order mark overrules it. */
  encoding?: string;
  /** A longer record fails the step, so that a quote that never closes cannot fill the memory. The default is 16 MiB. */
  maxRecordBytes?: number;
}

/** A stored format. */
export interface FilePosition {
  /** Bytes of content consumed, and their CRC-32. */
  offset: number;
  fingerprint: number;
  /** The line that holds `offset`. */
  line: number;
  records: number;
  /** Set if the last record consumed had no line break, so that text added to the file might belong to it. */
  unfinished?: true;
  /** The scanner's own. */
  state?: unknown;
  /** Set in a partition, whose `records` count from its own start. */
  range?: LineRange;
}

/** Finds the records of one format in an input whose head it has read. */
export interface Scanner<Item, Envelope = undefined> {
  /** Calls `input.begin()` at the next record and moves past it. False if the window holds no whole record. */
  next(): boolean;
  /** The record that `next` found. Throws if it is bad. */
  item(): Item;
  /** The `Origin.record` of the record with these bytes. */
  record(bytes: Buffer): unknown;
  /** Up to where, at most `limit`, every line break ends a record. The default is `limit`. */
  plainUntil?(limit: number): number;
  /** Called where the input ends. Throws if it must not end there. */
  end?(): void;
  /** What `next` must know to go on from the latest record, and the way to hand it back. */
  state?(): unknown;
  restore?(state: unknown): void;
  envelope?(): Envelope;
}

export interface InputFormat<Item, Envelope = undefined> {
  /** For a format that is not plain text, or that declares its encoding. */
  open?(): Promise<Source>;
  /** Reads the head of the input. It does so again after a restart. */
  begin(input: Input, log: Log): Awaitable<Scanner<Item, Envelope>>;
  revive(record: unknown): Awaitable<Item>;
  /** Whether a record ends with its line. */
  byLine?: boolean;
  hasEnvelope?: boolean;
}

const NO_STOP = Number.POSITIVE_INFINITY;
const START: FilePosition = { offset: 0, fingerprint: 0, line: 1, records: 0 };

/** What all file readers share: batches, rejects with their place, and an exact resumption. */
export class FileReader<Item, Envelope = undefined> implements Reader<Item, FilePosition, Envelope> {
  readonly envelope?: () => Envelope;
  readonly #path: string;
  readonly #options: FileReaderOptions;
  readonly #format: InputFormat<Item, Envelope>;
  #input!: Input;
  #scanner!: Scanner<Item, Envelope>;
  #records = 0;
  #range: LineRange | undefined;
  /** The first line of the next partition. */
  #stopLine = NO_STOP;
  /** A fault that was met after good records, which are handed over first. */
  #fault: unknown;

  constructor(path: string, options: FileReaderOptions, format: InputFormat<Item, Envelope>) {
    if (typeof path !== 'string' || !path) throw new FatalError(`A file reader needs a path, and was given ${path}.`);
    this.#path = path;
    this.#options = options;
    this.#format = format;
    if (format.hasEnvelope) this.envelope = () => this.#scanner.envelope?.() as Envelope;
  }

  async open(position: FilePosition | undefined, session: IoSession): Promise<void> {
    await this.#begin(session.log);
    if (position?.range) return this.#enterRange(position, position.range, session);
    if (!position?.records || (await this.#resume(position))) return;
    const consumed = `${position.records.toLocaleString('en-US')} records that earlier attempts read`;
    if (!session.acceptChangedInput) {
      throw new InputChangedError(
        `${this.#path} has changed within the ${consumed}. To load those changes, start over. ` +
          'To go on without them, put that part back as it was, or restart and accept changed input.',
      );
    }
    // Offsets mean nothing in changed content, so the records are counted off.
    await this.#begin(session.log);
    while (this.#records < position.records && (await this.#input.until(() => this.#scanner.next() || undefined))) {
      this.#records++;
    }
    session.log.warn(`${this.#path} has changed. Passed over the ${consumed}.`);
  }

  read(limit: number): Awaitable<Batch<Item, FilePosition> | null> {
    const batch = this.#scan(limit);
    if (batch) return batch;
    if (this.#fault) throw this.#fault;
    if (this.#input.line >= this.#stopLine) return null;
    if (this.#input.ended) {
      this.#scanner.end?.();
      return null;
    }
    return this.#readOn(limit);
  }

  async split(count: number, { log }: IoSession): Promise<{ name?: string; position: FilePosition }[]> {
    const whole = [{ position: START }];
    if (count < 2) return whole;
    if (!this.#format.byLine || this.#format.open || !checkFile(this.#path).isFile()) {
      log.warn(`${this.#path} is read as one partition: only CSV, fixed-width and JSON Lines files can be divided.`);
      return whole;
    }
    try {
      await this.#begin(log);
      const parts = await planRanges(this.#input, this.#scanner, count);
      return parts.length > 1 ? parts : whole;
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#input?.source.close();
  }

  revive(record: unknown): Awaitable<Item> {
    return this.#format.revive(record);
  }

  describe({ line, records }: FilePosition): string {
    if (!this.#format.byLine) return `record ${(records + 1).toLocaleString('en-US')} of ${this.#path}`;
    return `line ${line.toLocaleString('en-US')} of ${this.#path}`;
  }

  async #begin(log: Log): Promise<void> {
    this.close();
    const source = await (this.#format.open?.() ?? openTextFile(this.#path, this.#options.encoding));
    this.#input = new Input(this.#path, source, this.#options.maxRecordBytes);
    this.#records = 0;
    this.#fault = this.#range = undefined;
    this.#stopLine = NO_STOP;
    await this.#input.more();
    this.#scanner = await this.#format.begin(this.#input, log);
  }

  async #resume(position: FilePosition): Promise<boolean> {
    const input = this.#input;
    if (!(await input.skipTo(position.offset)) || input.fingerprint(input.at) !== position.fingerprint) return false;
    const next = input.bytes[input.at];
    if (position.unfinished && next !== undefined && !isLineBreak(next)) return false;
    input.line = position.unfinished ? position.line - 1 : position.line;
    this.#records = position.records;
    this.#scanner.restore?.(position.state);
    return true;
  }

  async #enterRange(position: FilePosition, range: LineRange, session: IoSession): Promise<void> {
    let { file } = range;
    if (stampOf(this.#path) !== file.stamp) {
      ({ file } = await survey(this.#input, this.#scanner));
      checkSameFile(this.#path, range.file, file, session);
      await this.#begin(session.log);
    }
    if (file.fingerprint === range.file.fingerprint) {
      await this.#input.jumpTo(position.offset, position.fingerprint);
      this.#input.line = position.line;
    } else await passToLine(this.#input, this.#scanner, position.line);
    this.#records = position.records;
    this.#range = { ...range, file };
    // The last range reads on to the end, where a trailer may be.
    if (range.to < file.endLine) this.#stopLine = range.to;
  }

  async #readOn(limit: number): Promise<Batch<Item, FilePosition> | null> {
    for (let batch: Batch<Item, FilePosition> | undefined; ; ) {
      await this.#input.more();
      batch = this.#scan(limit);
      const isOver = this.#fault || this.#input.ended || this.#input.line >= this.#stopLine;
      if (batch || isOver) return batch ?? this.read(limit);
    }
  }

  /** The records that the window holds, up to `limit`. */
  #scan(limit: number): Batch<Item, FilePosition> | undefined {
    const input = this.#input;
    const scanner = this.#scanner;
    const { bytes } = input;
    const stopLine = this.#stopLine;
    const items: Item[] = [];
    /** Start, end and line of each item. */
    const marks: number[] = [];
    let rejects: Reject[] | undefined;
    let count = 0;
    let end = 0;
    let line = 0;
    try {
      while (count < limit && !this.#fault && input.line < stopLine && scanner.next() && input.startLine < stopLine) {
        input.checkSize(input.at - input.start, input.startLine);
        count++;
        end = input.at;
        line = input.line;
        try {
          items.push(scanner.item());
          marks.push(input.start, end, input.startLine);
        } catch (error) {
          if (error instanceof RecordError) error.message = `${input.place(input.startLine)}: ${error.message}`;
          rejects ??= [];
          rejects.push({ index: items.length, error, origin: this.#origin(bytes, input.start, end, input.startLine) });
        }
      }
    } catch (fault) {
      this.#fault = fault;
    }
    if (count === 0) return undefined;

    // The position is the end of the last record. Whatever follows, a trailer included, may still be mended.
    this.#records += count;
    const offset = input.offsetOf(end);
    const position: FilePosition = { offset, fingerprint: input.fingerprint(end), line, records: this.#records };
    if (scanner.state) position.state = scanner.state();
    if (this.#format.byLine && !isLineBreak(bytes[end - 1])) position.unfinished = true;
    const origin = (index: number): Origin =>
      this.#origin(bytes, ...(marks.slice(3 * index, 3 * index + 3) as [number, number, number]));
    const range = this.#range;
    if (range) position.range = range;
    const progress = range ? (line - range.from) / (range.to - range.from) : input.source.shareBefore(offset);
    return { items, rejects, position, progress, origin };
  }

  #origin(window: Buffer, start: number, end: number, line: number): Origin {
    const bytes = window.subarray(start, end);
    const content = showBytes(bytes).replace(/\r?\n$|\r$/, '');
    return { source: this.#path, line, content, record: this.#scanner.record(bytes) };
  }
}
