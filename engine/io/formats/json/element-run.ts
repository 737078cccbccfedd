import { isUtf8 } from 'node:buffer';
import type { Window } from '../../input/window.ts';
import { parseExactly, spaceEnd, valueEnd } from './text.ts';

const COMMA = 44;
/** Enough to spread the cost of a call, and little to parse again around a bad element. */
const RUN_BYTES = 32 * 1024;
/** Most elements are such, and this finds their end in half the time of `valueEnd`. */
const FLAT_OBJECT = /\{[^"{}[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"{}[\]]*)*\}/y;

/** Neighbours in an array. One call of `JSON.parse` for them all takes half the time of a call for each. */
export class ElementRun {
  readonly #window: Window;
  /** The start and the end of each element. */
  readonly #bounds: number[];
  #index = 0;
  #values: unknown[] | undefined;

  /** Begins with the element that the window has just passed. */
  constructor(window: Window) {
    const { bytes, start } = window;
    const bounds = [start, window.at];
    const near = window.text.slice(start, start + 2 * RUN_BYTES);
    for (let at = spaceEnd(bytes, window.at); bytes[at] === COMMA && at - start < RUN_BYTES; ) {
      const from = spaceEnd(bytes, at + 1);
      FLAT_OBJECT.lastIndex = from - start;
      const end = FLAT_OBJECT.test(near) ? start + FLAT_OBJECT.lastIndex : valueEnd(bytes, from);
      if (end <= from) break;
      bounds.push(from, end);
      at = spaceEnd(bytes, end);
    }
    this.#window = window;
    this.#bounds = bounds;
  }

  /** Moves the window past the next element, if the run has one. */
  next(): boolean {
    const place = 2 * (this.#index + 1);
    if (place >= this.#bounds.length) return false;
    this.#index++;
    this.#window.advance(this.#bounds[place] as number);
    this.#window.begin();
    this.#window.advance(this.#bounds[place + 1] as number);
    return true;
  }

  /** The latest element. It is `undefined` where each must be parsed alone, to tell which of them is bad. */
  value(): unknown {
    this.#values ??= this.#parse();
    return this.#values[this.#index];
  }

  #parse(): unknown[] {
    const bytes = this.#window.bytes.subarray(this.#bounds[0], this.#bounds.at(-1));
    if (this.#bounds.length === 2 || !isUtf8(bytes)) return [];
    try {
      return parseExactly(`[${bytes.toString()}]`) as unknown[];
    } catch {
      return [];
    }
  }
}
