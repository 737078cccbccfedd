import { isUtf8 } from 'node:buffer';
import { RecordError, show } from './schema.ts';

export const LF = 10;
export const CR = 13;

export const isLineBreak = (byte: number | undefined): boolean => byte === LF || byte === CR;

/** How a byte that is not valid stands in a rejected record. It stays there until an operator mends it. */
export const INVALID_BYTE = /\uFFFD\[[0-9A-F]{2}\]/;
export const INVALID_BYTE_ADVICE = "not valid in the file's encoding; set encoding, such as 'windows-1252'";

export function refuseInvalidBytes(text: string): void {
  const at = text.search(INVALID_BYTE);
  if (at >= 0)
    throw new RecordError(`the bytes in ${show(text.slice(Math.max(0, at - 20), at + 20))} are ${INVALID_BYTE_ADVICE}`);
}

/** The text of some UTF-8, with any invalid bytes spelled out. */
export function showBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\xc0-\xff][\x80-\xbf]{0,3}|[\x80-\xbf]/g, (run) => {
    const sequence = Buffer.from(run, 'latin1');
    if (isUtf8(sequence)) return sequence.toString();
    return [...sequence].map((byte) => `\uFFFD[${byte.toString(16).toUpperCase()}]`).join('');
  });
}

/** A stretch of UTF-8 input, and how far a format has read in it. */
export class Window {
  bytes: Buffer;
  /** The bytes as Latin-1: its indexes are byte offsets, and a slice of it is right wherever the bytes are ASCII. */
  text: string;
  /** Whether the input ends where the bytes do. */
  ended: boolean;
  at = 0;
  line = 1;
  /** Where the latest record begins. */
  start = 0;
  startLine = 1;
  /** Set when `decode` meets invalid bytes, and cleared by `begin`. */
  damaged = false;
  /** The latest search for a line break: there is none from `#clearFrom` until `#clearTo`. */
  #clearFrom = 0;
  #clearTo = -1;
  #hasLoneReturns: boolean | undefined;

  constructor(bytes: Buffer, ended = true) {
    this.bytes = bytes;
    this.text = bytes.toString('latin1');
    this.ended = ended;
  }

  /** Brings `text` up to date with `bytes`. */
  protected refresh(): void {
    this.text = this.bytes.toString('latin1');
    this.#clearTo = -1;
    this.#hasLoneReturns = undefined;
  }

  /** Lets a format look ahead without moving. */
  fork(): Window {
    const { bytes, text, ended, at, line } = this;
    return Object.assign(new Window(Buffer.alloc(0)), { bytes, text, ended, at, line });
  }

  /** Notes that a record begins here. */
  begin(): void {
    this.start = this.at;
    this.startLine = this.line;
    this.damaged = false;
  }

  decode(from: number, to: number): string {
    const text = this.bytes.toString(undefined, from, to);
    if (!text.includes('\uFFFD') || isUtf8(this.bytes.subarray(from, to))) return text;
    this.damaged = true;
    return showBytes(this.bytes.subarray(from, to));
  }

  /** Where the line that holds `from` ends, before its line break; -1 if that is beyond the window. */
  lineEnd(from = this.at): number {
    const end = this.#nextBreak(from);
    return this.isLineEnd(end) ? end : -1;
  }

  /** Whether the window shows all of the line break at `end`: a CR at its very edge may be half of one. */
  isLineEnd(end: number): boolean {
    const left = this.bytes.length - end;
    return left > 1 || this.ended || (left === 1 && this.bytes[end] === LF);
  }

  /** Moves past the line break at `end`. */
  passLineEnd(end: number): void {
    const { bytes } = this;
    if (end + 1 >= bytes.length) this.at = bytes.length;
    else this.at = bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : end + 1;
    this.line++;
  }

  /** The next line, or `undefined` if the window holds no whole one. */
  readLine(): string | undefined {
    const end = this.at < this.bytes.length ? this.lineEnd() : -1;
    if (end < 0) return undefined;
    const text = this.decode(this.at, end);
    this.passLineEnd(end);
    return text;
  }

  /** Moves to `to`, counting the lines on the way. */
  advance(to: number): void {
    for (let at = this.#nextBreak(this.at); at < to; at = this.#nextBreak(at + 1)) {
      if (this.bytes[at] === LF || this.bytes[at + 1] !== LF) this.line++;
    }
    this.at = to;
  }

  /** The first CR or LF from here on, or else the window's end. */
  #nextBreak(from: number): number {
    if (from >= this.#clearFrom && from <= this.#clearTo) return this.#clearTo;
    const { text } = this;
    this.#hasLoneReturns ??= text.includes('\r') && LONE_RETURN.test(text);
    let found: number;
    if (this.#hasLoneReturns) {
      LINE_BREAK.lastIndex = from;
      found = LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : -1;
    } else {
      found = text.indexOf('\n', from);
      if (found > from && this.bytes[found - 1] === CR) found--;
    }
    this.#clearFrom = from;
    this.#clearTo = found < 0 ? text.length : found;
    return this.#clearTo;
  }
}

const LONE_RETURN = /\r(?!\n)/;
const LINE_BREAK = /[\r\n]/g;
