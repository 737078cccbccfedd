import type { Awaitable } from '../../define/awaitable.ts';
import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { Log } from '../../define/log.ts';
import type { Batch, Origin, Reader, Reject } from '../../define/reader.ts';
import type { IoSession } from '../../define/session.ts';
import { Input } from './input.ts';
import { RecordError } from './schema.ts';
import { openTextFile, type Source } from './source.ts';
import { CR, LF, showBytes } from './window.ts';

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
}

/** Finds the records of one format in an input whose head it has read. */
export interface Scanner<Item, Envelope = undefined> {
  /** Calls `input.begin()` at the next record and moves past it. False if the window holds no whole record. */
  next(): boolean;
  /** The record that `next` found. Throws if it is bad. */
  item(): Item;
  /** The `Origin.record` of the record with these bytes. */
  record(bytes: Buffer): unknown;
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

/** What all file readers share: batches, rejects with their place, and an exact resumption. */
export class FileReader<Item, Envelope = undefined> implements Reader<Item, FilePosition, Envelope> {
  readonly envelope?: () => Envelope;
  readonly #path: string;
  readonly #options: FileReaderOptions;
  readonly #format: InputFormat<Item, Envelope>;
  #input!: Input;
  #scanner!: Scanner<Item, Envelope>;
  #records = 0;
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
    if (!position || (await this.#resume(position))) return;
    const consumed = `${position.records.toLocaleString('en-US')} records that earlier attempts read`;
    if (!session.acceptChangedInput) {
      throw new InputChangedError(
        `${this.#path} has changed within the ${consumed}. Put that part back as it was, or restart and accept ` +
          'changed input, which passes over that many records.',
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
    if (this.#input.ended) {
      this.#scanner.end?.();
      return null;
    }
    return this.#readOn(limit);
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
    this.#fault = undefined;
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

  async #readOn(limit: number): Promise<Batch<Item, FilePosition> | null> {
    for (let batch: Batch<Item, FilePosition> | undefined; ; ) {
      await this.#input.more();
      batch = this.#scan(limit);
      if (batch || this.#fault || this.#input.ended) return batch ?? this.read(limit);
    }
  }

  /** The records that the window holds, up to `limit`. */
  #scan(limit: number): Batch<Item, FilePosition> | undefined {
    const input = this.#input;
    const scanner = this.#scanner;
    const { bytes } = input;
    const items: Item[] = [];
    /** Start, end and line of each item. */
    const marks: number[] = [];
    let rejects: Reject[] | undefined;
    let count = 0;
    let end = 0;
    let line = 0;
    try {
      while (count < limit && !this.#fault && scanner.next()) {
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
    return { items, rejects, position, progress: input.source.shareBefore(offset), origin };
  }

  #origin(window: Buffer, start: number, end: number, line: number): Origin {
    const bytes = window.subarray(start, end);
    const content = showBytes(bytes).replace(/\r?\n$|\r$/, '');
    return { source: this.#path, line, content, record: this.#scanner.record(bytes) };
  }
}

function isLineBreak(byte: number | undefined): boolean {
  return byte === LF || byte === CR;
}
