import { crc32 } from 'node:zlib';
import { FatalError } from '../../define/errors.ts';
import type { Log } from '../../define/log.ts';
import { MAX_RECORD_BYTES } from '../limits.ts';
import { BLOCK_BYTES, type Source } from './source.ts';
import { Window } from './window.ts';

/** A window that slides along a file, and keeps a fingerprint of all that it has passed. */
export class Input extends Window {
  /** The path, as the job gave it. */
  readonly name: string;
  readonly source: Source;
  readonly #maxRecordBytes: number;
  /** The offset in the content of the window's first byte. */
  #base = 0;
  #crc = 0;
  #crcTo = 0;

  constructor(name: string, source: Source, maxRecordBytes = MAX_RECORD_BYTES) {
    super(Buffer.alloc(0), false);
    this.name = name;
    this.source = source;
    this.#maxRecordBytes = maxRecordBytes;
  }

  offsetOf(at: number): number {
    return this.#base + at;
  }

  /** Covers the content before `at`, and nothing after it. Each call goes on from the one before. */
  fingerprint(at: number): number {
    if (at > this.#crcTo) this.#crc = crc32(this.bytes.subarray(this.#crcTo, at), this.#crc);
    this.#crcTo = at;
    return this.#crc;
  }

  /** Drops what was read and takes in more. Earlier `bytes` stay as they are, for batches that still point at them. */
  async more(): Promise<void> {
    const rest = this.bytes.subarray(this.at);
    this.checkSize(rest.length, this.line);
    const blocks = [rest];
    // Doubling keeps the work linear where one record spans many blocks.
    for (let wanted = Math.max(BLOCK_BYTES, rest.length); wanted > 0 && !this.ended; ) {
      const block = await this.#nextBlock();
      wanted -= block.length;
      blocks.push(wanted > 0 ? Buffer.from(block) : block);
    }
    this.#slide(this.at, Buffer.concat(blocks));
    this.refresh();
    if (this.#base === 0 && this.text.startsWith('\xef\xbb\xbf')) this.at = 3;
  }

  /** Calls `attempt` until the window is wide enough for it to give an answer, or the input ends. */
  async until<Answer>(attempt: () => Answer | undefined): Promise<Answer | undefined> {
    for (;;) {
      const answer = attempt();
      if (answer !== undefined || this.ended) return answer;
      await this.more();
    }
  }

  /** Goes to an offset without parsing what lies before it. Says whether the content reaches that far. */
  async skipTo(offset: number): Promise<boolean> {
    while (offset >= this.#base + this.bytes.length && !this.ended) {
      this.#slide(this.bytes.length, Buffer.alloc(0));
      this.bytes = await this.#nextBlock();
    }
    this.bytes = Buffer.from(this.bytes);
    this.refresh();
    this.at = offset - this.#base;
    return this.at >= this.#crcTo && this.at <= this.bytes.length;
  }

  /** As `skipTo`, in content that is known to be unchanged, so that what lies between need not be read. */
  async jumpTo(offset: number, fingerprint: number): Promise<void> {
    if (offset <= this.offsetOf(this.bytes.length) || !this.source.seek?.(offset)) {
      await this.skipTo(offset);
      return;
    }
    this.#slide(this.bytes.length, Buffer.alloc(0));
    this.#base = offset;
    this.#crc = fingerprint;
    this.refresh();
  }

  /** An export that went wrong often leaves such a file. Call it before the first record. */
  warnIfEmpty(log: Log): void {
    if (this.ended && /^\s*$/.test(this.text.slice(this.at))) log.warn(`${this.name} is empty.`);
  }

  checkSize(recordBytes: number, line: number): void {
    if (recordBytes <= this.#maxRecordBytes) return;
    throw this.fatal(
      `the record is longer than ${this.#maxRecordBytes.toLocaleString('en-US')} bytes. Look for a quote, bracket ` +
        'or tag that never closes; if records are that long, raise maxRecordBytes.',
      line,
    );
  }

  place(line: number): string {
    return `${this.name}, ${this.source.unit ?? 'line'} ${line.toLocaleString('en-US')}`;
  }

  fatal(message: string, line = this.line): FatalError {
    return new FatalError(`${this.place(line)}: ${message}`);
  }

  #slide(by: number, bytes: Buffer): void {
    this.fingerprint(by);
    this.#base += by;
    this.#crcTo = this.at = 0;
    this.bytes = bytes;
  }

  async #nextBlock(): Promise<Buffer> {
    try {
      const next = await this.source.blocks.next();
      this.ended = next.done === true;
      return next.done ? Buffer.alloc(0) : next.value;
    } catch (cause) {
      if (cause instanceof FatalError) throw cause;
      const { code, message } = cause as NodeJS.ErrnoException;
      const reason = code?.startsWith('Z_') ? `it is damaged or cut short (${message})` : message;
      throw new FatalError(`Cannot read on from ${this.place(this.line)}: ${reason}`, { cause });
    }
  }
}
