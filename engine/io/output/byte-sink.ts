import { codeAt } from '../code-at.ts';

/** A buffer that formats encode straight into. Joining strings first takes several times as long. */
export class ByteSink {
  bytes: Buffer;
  length = 0;

  constructor(capacity = 16 * 1024) {
    this.bytes = Buffer.allocUnsafe(capacity);
  }

  /** Makes room for so many more bytes, and gives the buffer that has it. */
  reserve(count: number): Buffer {
    if (this.length + count > this.bytes.length) {
      const larger = Buffer.allocUnsafe(Math.max(2 * this.bytes.length, this.length + count));
      this.bytes.copy(larger, 0, 0, this.length);
      this.bytes = larger;
    }
    return this.bytes;
  }

  byte(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  repeat(value: number, count: number): void {
    const bytes = this.reserve(count);
    for (let left = count; left > 0; left--) bytes[this.length++] = value;
  }

  text(text: string): void {
    // A call into Node costs as much as copying some thirty characters here.
    if (text.length <= 32 && this.plain(text, NO_STOPS)) return;
    this.length += this.reserve(3 * text.length).write(text, this.length);
  }

  /** Writes `text` unless it holds a character from U+D800 on, or one of ASCII that `stops` marks. Says whether it did. */
  plain(text: string, stops: Uint8Array): boolean {
    const count = text.length;
    const bytes = this.reserve(3 * count);
    let at = this.length;
    for (let index = 0; index < count; index++) {
      const code = codeAt(text, index);
      if (code < 0x80) {
        if (stops[code] === 1) return false;
        bytes[at++] = code;
        continue;
      }
      if (code < 0x800) bytes[at++] = 0xc0 | (code >> 6);
      else if (code >= 0xd800) return false;
      else {
        bytes[at++] = 0xe0 | (code >> 12);
        bytes[at++] = 0x80 | ((code >> 6) & 0x3f);
      }
      bytes[at++] = 0x80 | (code & 0x3f);
    }
    this.length = at;
    return true;
  }

  number(value: number): void {
    if (value < 0 || (value | 0) !== value) {
      this.text(String(value));
      return;
    }
    const bytes = this.reserve(10);
    const start = this.length;
    let end = start + 1;
    for (let bound = 10; bound <= value; bound *= 10) end++;
    for (let at = end - 1, rest = value | 0; at >= start; at--, rest = (rest / 10) | 0) bytes[at] = 48 + (rest % 10);
    this.length = end;
  }

  bigint(value: bigint): void {
    const near = Number(value);
    if (Number.isSafeInteger(near)) this.number(near);
    else this.text(value.toString());
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  view(from = 0): Buffer {
    return this.bytes.subarray(from, this.length);
  }
}

/** A table for `ByteSink.plain`. */
export function stopsAt(characters: RegExp | string): Uint8Array {
  const stops = (character: string): boolean =>
    typeof characters === 'string' ? characters.includes(character) : characters.test(character);
  return Uint8Array.from({ length: 0x80 }, (_, code) => Number(stops(String.fromCharCode(code))));
}

const NO_STOPS = new Uint8Array(0x80);
