import type { Awaitable } from '../../define/awaitable.ts';
import { FatalError } from '../../define/errors.ts';
import type { ByteSink } from './byte-sink.ts';
import type { Columns } from './columns.ts';
import { ValueError } from './values.ts';

/** What a header or a footer is told about its file. */
export interface FileFacts {
  path: string;
  /** The records in the file, over all attempts. */
  count: number;
}

/** How one format spells a file, in UTF-8. */
export interface OutputFormat<Item> {
  columns?: Columns;
  head?(sink: ByteSink, file: { path: string }): void;
  record(sink: ByteSink, item: Item): void;
  /** What stands between two records. */
  between?: string;
  tail?(sink: ByteSink, file: FileFacts): Awaitable<void>;
  maxRecords?: number;
  /** Turns the finished text into the file that is published, for a format that is not plain text. */
  pack?(text: NodeJS.ReadableStream): Promise<NodeJS.ReadableStream>;
}

/** Puts a format's pieces in order, and in the encoding of the file. */
export class Document<Item> {
  readonly #format: OutputFormat<Item>;
  readonly #encoding: string;
  readonly #encode: ((text: string) => Uint8Array) | undefined;

  private constructor(format: OutputFormat<Item>, encoding: string, encode?: (text: string) => Uint8Array) {
    this.#format = format;
    this.#encoding = encoding;
    this.#encode = encode;
  }

  static async load<Item>(format: OutputFormat<Item>, label: string | undefined): Promise<Document<Item>> {
    if (label === undefined) return new Document(format, 'utf-8');
    const { normalizeEncoding } = await import('@exodus/bytes/encoding-lite.js');
    const name = normalizeEncoding(label) ?? label;
    if (name === 'utf-8') return new Document(format, name);
    if (name === 'utf-16le') return new Document(format, name, (text) => Buffer.from(text, name));
    const { createSinglebyteEncoder } = await import('@exodus/bytes/single-byte.js');
    try {
      return new Document(format, name, createSinglebyteEncoder(name));
    } catch {
      throw new FatalError(
        `Cannot write in "${label}". Use utf-8, utf-16le, or one byte a character, as in windows-1252.`,
      );
    }
  }

  /** What comes before a file's record number `index`. */
  lead(sink: ByteSink, index: number, path: string): void {
    const { head, between, maxRecords } = this.#format;
    const start = sink.length;
    if (index === 0) {
      if (this.#encoding === 'utf-16le') sink.text('\uFEFF');
      head?.(sink, { path });
    } else if (between) sink.text(between);
    if (index === maxRecords) {
      throw new FatalError(`${path} can hold only ${index.toLocaleString('en-US')} records. Set split: { every: … }.`);
    }
    if (this.#encode) this.#recode(sink, start);
  }

  record(sink: ByteSink, item: Item): void {
    const start = sink.length;
    this.#format.record(sink, item);
    if (this.#encode) this.#recode(sink, start);
  }

  async end(sink: ByteSink, file: FileFacts): Promise<void> {
    if (file.count === 0) this.lead(sink, 0, file.path);
    const start = sink.length;
    await this.#format.tail?.(sink, file);
    if (this.#encode) this.#recode(sink, start);
  }

  #recode(sink: ByteSink, start: number): void {
    const encode = this.#encode as (text: string) => Uint8Array;
    const fails = (character: string): boolean => {
      try {
        return !encode(character);
      } catch {
        return true;
      }
    };
    const text = sink.view(start).toString();
    sink.length = start;
    try {
      sink.append(encode(text));
    } catch {
      throw new ValueError(`${this.#encoding} has no character "${[...text].find(fails)}"`);
    }
  }
}
