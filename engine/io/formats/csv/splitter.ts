import { CR, LF, Window } from '../../input/window.ts';
import { MAX_CSV_CELLS } from '../../limits.ts';
import { type Cell, isBlank } from '../../table/row-shape.ts';
import { LostTrack, type Splitter } from '../../table/splitter.ts';

const TOO_WIDE = `the row has more than ${MAX_CSV_CELLS} cells. Its line breaks may have been lost.`;
const SPACE = 32;
/** Old Windows programs end a file with it. */
const END_OF_FILE = '\x1a';

/** Takes quotes only where they open a cell and close it on the same line. */
function plainCellPattern(quote: string, delimiter: string): RegExp {
  const [q, mark] = [quote, delimiter].map((each) => `\\x${Buffer.from(each).toString('hex')}`);
  return new RegExp(`(?<![^\\r\\n${mark}])(?:${q}[^${q}\\r\\n]*${q})+`, 'y');
}

/**
 * RFC 4180, with any line break, and with a quote inside an unquoted cell taken as text. It works on bytes, so that
 * the offset of every row is known and only cells beyond ASCII need decoding.
 */
export class CsvSplitter implements Splitter {
  problem: string | undefined;
  readonly delimiter: string;
  /** The delimiter as it stands in `Window.text`. */
  readonly #mark: string;
  readonly #quote: string;
  readonly #quoteByte: number;
  /** Whether spaces after a delimiter belong to it. */
  readonly #padded: boolean;
  #plainCell: RegExp | undefined;
  /** Rows mostly have as many cells as the one before. Copies of one array need not grow, and look alike to V8. */
  #blank: Cell[] = [];

  constructor(delimiter: string, quote: string | false, padded = false) {
    this.delimiter = delimiter;
    this.#mark = Buffer.from(delimiter).toString('latin1');
    this.#quote = quote || '';
    this.#quoteByte = quote ? quote.charCodeAt(0) : -1;
    this.#padded = padded;
  }

  split(window: Window, withinLine = false): Cell[] | undefined {
    const { bytes, text } = window;
    const size = withinLine ? window.lineEnd() : bytes.length;
    if (size < 0) return undefined;
    const mark = this.#mark;
    const markByte = mark.charCodeAt(0);
    const isShortMark = mark.length === 1;
    const highestStop = Math.max(markByte, CR);
    const quoteByte = this.#quoteByte;
    const cells = this.#blank.slice();
    let count = 0;
    const first = window.at;
    let at = first;
    let hasBreaks = false;
    let hasQuoted = false;
    this.problem = undefined;

    for (;;) {
      if (count === cells.length) cells.push('');
      if (this.#padded) while (at < size && bytes[at] === SPACE) at++;
      const start = at;
      let bits = 0;
      if (at < size && bytes[at] === quoteByte) {
        hasQuoted = true;
        let hasDoubled = false;
        for (at++; at < size; at++) {
          const byte = bytes[at] as number;
          if (byte === quoteByte) {
            if (at + 1 === size || bytes[at + 1] !== quoteByte) break;
            hasDoubled = true;
            at++;
          } else if (byte === LF || byte === CR) hasBreaks = true;
          bits |= byte;
        }
        if (at === size && !withinLine) {
          if (!window.ended) return undefined;
          throw new LostTrack(`the quote that opens cell ${count + 1} never closes. Close it, or set quote: false.`);
        }
        const close = at;
        if (at < size) at++;
        while (at < size && bytes[at] === SPACE && markByte !== SPACE) at++;
        if (close < size && (at === size || bytes[at] === LF || bytes[at] === CR || text.startsWith(mark, at))) {
          const inner = bits < 128 ? text.slice(start + 1, close) : window.decode(start + 1, close);
          cells[count++] = hasDoubled ? inner.replaceAll(this.#quote + this.#quote, this.#quote) : inner;
        } else if (!withinLine) {
          // The quote may have run on into later rows. Only its own line is rejected, and those rows are read.
          return size - at < mark.length && !window.ended ? undefined : this.split(window, true);
        } else {
          this.problem ??= `cell ${count + 1} opens with a quote but does not end with one; a quote inside it must be doubled`;
          cells[count++] = null;
          const next = text.indexOf(mark, close < size ? at : start);
          at = next < 0 || next > size ? size : next;
        }
      } else {
        for (; at < size; at++) {
          const byte = bytes[at] as number;
          bits |= byte;
          if (byte > highestStop) continue;
          if (byte === markByte ? isShortMark || text.startsWith(mark, at) : byte === LF || byte === CR) break;
        }
        cells[count++] = bits < 128 ? text.slice(start, at) : window.decode(start, at);
      }
      if (at === size || bytes[at] !== markByte) break;
      if (count === MAX_CSV_CELLS) throw new LostTrack(TOO_WIDE);
      at += mark.length;
    }

    if (!window.isLineEnd(at)) return undefined;
    if (count < cells.length) cells.length = count;
    if (count !== this.#blank.length) this.#blank = cells.slice().fill('');
    if (hasBreaks) window.advance(at);
    window.passLineEnd(at);
    // A row of empty cells is no record, unless a quote says that it is.
    const opening = bytes[first] as number;
    if (hasQuoted || (opening > SPACE && opening < 128 && opening !== markByte)) return cells;
    return cells.every((cell) => isBlank(cell) || cell === END_OF_FILE) ? [] : cells;
  }

  plainLength(text: string): number {
    if (!this.#quote) return text.length;
    this.#plainCell ??= plainCellPattern(this.#quote, this.#mark);
    const cell = this.#plainCell;
    for (let at = text.indexOf(this.#quote); at >= 0; at = text.indexOf(this.#quote, cell.lastIndex)) {
      cell.lastIndex = at;
      if (this.#mark.length > 1 || !cell.test(text)) return at;
    }
    return text.length;
  }

  splitAlone(row: Buffer): Cell[] {
    const window = new Window(row);
    return this.split(window, !/[\r\n][^\r\n]/.test(window.text)) ?? [];
  }
}
