import type { Reader } from '../../../define/reader.ts';
import { codeAt } from '../../code-at.ts';
import { type FilePosition, FileReader, type FileReaderOptions } from '../../input/file-reader.ts';
import { INVALID_BYTE, INVALID_BYTE_ADVICE, type Window } from '../../input/window.ts';
import type { TableEnvelope, TableItem, TableOptions } from '../../table/layouts.ts';
import type { Cell } from '../../table/row-shape.ts';
import type { Splitter } from '../../table/splitter.ts';
import { tableFormat } from '../../table/table-format.ts';
import { checkFileOptions } from '../options.ts';
import { type FixedColumns, hasPairs, type PlacedColumn, placeColumns } from './columns.ts';

export interface FixedWidthReaderOptions extends FileReaderOptions, TableOptions<FixedColumns> {
  /** Takes a line that ends early as if spaces filled it, for files whose trailing spaces were stripped. */
  padShortLines?: boolean;
}

/** Reads lines whose columns stand at fixed places. Cells lose the spaces around them, unless `trim` is false. */
export function fixedWidthReader<const Options extends FixedWidthReaderOptions>(
  path: string,
  options: Options,
): Reader<TableItem<Options>, FilePosition, TableEnvelope<Options>> {
  checkFileOptions('fixedWidthReader', options);
  const format = tableFormat<FixedColumns, Options>(options, () => ({
    layout(given) {
      const columns = placeColumns(given);
      return { splitter: new FixedWidthSplitter(columns, options), names: columns.map((column) => column.name) };
    },
  }));
  return new FileReader(path, options, format);
}

const CHARACTER = new RegExp(`${INVALID_BYTE.source}|.`, 'gsu');

const SPACE = 32;
const isVisibleAscii = (code: number): boolean => code > SPACE && code < 127;

/** As `slice` and `trim`, but mostly makes one string in place of two. */
function trimmedSlice(line: string, from: number, to: number): string {
  let start = from;
  let end = to;
  while (end > start && codeAt(line, end - 1) === SPACE) end--;
  if (end <= start) return '';
  while (codeAt(line, start) === SPACE) start++;
  const cell = line.slice(start, end);
  return isVisibleAscii(codeAt(line, start)) && isVisibleAscii(codeAt(line, end - 1)) ? cell : cell.trim();
}

class FixedWidthSplitter implements Splitter {
  problem: string | undefined;
  readonly #columns: PlacedColumn[];
  readonly #options: FixedWidthReaderOptions;
  readonly #shortest: number;
  /** Columns that are picked by their start leave the rest of the line open. */
  readonly #longest: number;

  constructor(columns: PlacedColumn[], options: FixedWidthReaderOptions) {
    this.#columns = columns;
    this.#options = options;
    this.#shortest = Math.max(...columns.map(({ from, to }) => (Number.isFinite(to) ? to : from)));
    const isWhole = columns.every((column) => column.start === undefined);
    this.#longest = isWhole ? (columns.at(-1) as PlacedColumn).to : Number.POSITIVE_INFINITY;
  }

  split(window: Window): Cell[] | undefined {
    const text = window.readLine();
    if (text === undefined) return undefined;
    const line = this.#tidy(text);
    if (line.trimStart() === '' || line === '\x1a') return [];
    const characters = window.damaged || hasPairs(line) ? (line.match(CHARACTER) as string[]) : undefined;
    const { length } = characters ?? line;
    const { trim = true, padShortLines } = this.#options;
    const cells: Cell[] = new Array(this.#columns.length);
    for (let index = 0; index < cells.length; index++) {
      const { from, to } = this.#columns[index] as PlacedColumn;
      if (trim && !characters) cells[index] = trimmedSlice(line, from, Math.min(to, length) | 0);
      else {
        const cell = characters ? characters.slice(from, to).join('') : line.slice(from, to);
        cells[index] = trim ? cell.trim() : cell;
      }
    }
    this.problem = undefined;
    if (length < this.#shortest && !padShortLines) {
      this.problem = `the line has ${length} characters, and its columns need ${this.#shortest}; if its trailing spaces were stripped, set padShortLines: true`;
      if (window.damaged) this.problem = `the line holds bytes that are ${INVALID_BYTE_ADVICE}`;
      return cells.map((cell, index) => ((this.#columns[index] as PlacedColumn).to > length ? null : cell));
    }
    const surplus = length > this.#longest ? (characters ?? [...line]).slice(this.#longest).join('').trim() : '';
    if (surplus) {
      this.problem = `the line has ${length} characters, and its columns take only ${this.#longest}`;
      cells.push(surplus);
    }
    return cells;
  }

  /** NULs are a mainframe's padding. Accents that were saved apart from their letters would shift the later columns. */
  #tidy(text: string): string {
    const line = this.#options.trim !== false && text.includes('\0') ? text.replaceAll('\0', ' ') : text;
    if (line.length <= this.#longest || [...line].length <= this.#longest) return line;
    const composed = line.normalize();
    return composed !== line && [...composed].length === this.#longest ? composed : line;
  }
}
