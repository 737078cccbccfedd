import type { Scanner } from '../input/file-reader.ts';
import type { Input } from '../input/input.ts';
import { RecordError, show } from '../input/schema.ts';
import { Window } from '../input/window.ts';
import type { Cell, RowShape } from './row-shape.ts';
import { LostTrack, type Splitter } from './splitter.ts';

/** In a rejected record of a file with layouts, the pattern that its line matched. */
export const LAYOUT = '(layout)';

/** A layout, ready for use. Without `matches` it takes every line. */
export interface RowKind<Item = unknown> {
  pattern?: string;
  matches?: (line: string) => boolean;
  splitter: Splitter;
  shape(cells: readonly Cell[]): RowShape<Item>;
}

export interface TablePlan<Item> {
  kinds: RowKind<Item>[];
  header?: unknown;
  trailer?: RowKind;
  comment?: string;
  /** A row's line as patterns see it, if not as it stands. */
  lineOf?: (line: string) => string;
}

/** Reads the rows below a table's head. */
export class TableScanner<Item> implements Scanner<Item, { header: unknown; trailer: unknown }> {
  readonly #input: Input;
  readonly #plan: TablePlan<Item>;
  /** Set where no line needs a look before it is split. */
  readonly #onlyKind: RowKind<Item> | undefined;
  #kind: RowKind<Item> | undefined;
  #cells: Cell[] = [];
  #trailer: { line: number; record: unknown } | undefined;

  constructor(input: Input, plan: TablePlan<Item>) {
    this.#input = input;
    this.#plan = plan;
    this.#onlyKind = plan.trailer || plan.comment || plan.kinds[0]?.matches ? undefined : plan.kinds[0];
  }

  next(): boolean {
    const input = this.#input;
    while (input.at < input.bytes.length) {
      input.begin();
      this.#kind = this.#onlyKind;
      const cells = this.#kind ? splitRow(input, this.#kind.splitter) : this.#splitByPattern();
      if (!cells) return false;
      this.#cells = cells;
      if (cells.length > 0) return true;
    }
    return false;
  }

  item(): Item {
    const kind = this.#kind;
    if (!kind) throw this.#unmatched();
    return itemOf(kind, this.#cells, this.#input);
  }

  record(bytes: Buffer): unknown {
    const line = new Window(bytes).readLine() ?? '';
    const kind = this.#kindOf(line);
    if (!kind) return { [LAYOUT]: null, line };
    const cells = kind.splitter.splitAlone?.(bytes) ?? kind.splitter.split(new Window(bytes)) ?? [];
    const record = kind.shape(cells).record(cells);
    return kind.pattern === undefined ? record : { [LAYOUT]: kind.pattern, ...record };
  }

  plainUntil(limit: number): number {
    const { at, text } = this.#input;
    const length = (this.#plan.kinds[0] as RowKind).splitter.plainLength?.(text.slice(at, limit));
    return length === undefined ? limit : at + length;
  }

  end(): void {
    if (!this.#plan.trailer || this.#trailer) return;
    throw this.#input.fatal(`the file ends without its trailer, ${this.#plan.trailer.pattern}. It may be cut short.`);
  }

  envelope(): { header: unknown; trailer: unknown } {
    return { header: this.#plan.header, trailer: this.#trailer?.record };
  }

  #kindOf(line: string): RowKind<Item> | undefined {
    const seen = this.#plan.lineOf?.(line) ?? line;
    return this.#plan.kinds.find((kind) => kind.matches?.(seen) ?? true);
  }

  #splitByPattern(): Cell[] | undefined {
    const input = this.#input;
    const { comment, trailer, kinds, lineOf } = this.#plan;
    const end = input.lineEnd();
    if (end < 0) return undefined;
    const line = input.decode(input.at, end);
    if (line.trim() === '' || (comment && input.text.startsWith(comment, input.at))) {
      input.passLineEnd(end);
      return [];
    }
    if (!this.#trailer && trailer?.matches?.(lineOf?.(line) ?? line)) {
      const cells = splitRow(input, trailer.splitter);
      if (cells) this.#trailer = { line: input.startLine, record: envelopeRecord(trailer, cells, input, 'trailer') };
      return cells && [];
    }
    this.#kind = this.#kindOf(line);
    const cells = splitRow(input, (this.#kind ?? (kinds[0] as RowKind)).splitter);
    if (this.#trailer && cells?.length) {
      throw input.fatal(`a record follows the trailer on line ${this.#trailer.line}.`, input.startLine);
    }
    return cells;
  }

  #unmatched(): RecordError {
    const patterns = this.#plan.kinds.map((kind) => show(kind.pattern)).join(', ');
    return new RecordError(`the line matches none of the layouts ${patterns}`);
  }
}

export function splitRow(input: Input, splitter: Splitter): Cell[] | undefined {
  try {
    return splitter.split(input);
  } catch (error) {
    throw error instanceof LostTrack ? input.fatal(error.message) : error;
  }
}

function itemOf<Item>(kind: RowKind<Item>, cells: Cell[], input: Input): Item {
  if (kind.splitter.problem) throw new RecordError(kind.splitter.problem);
  return kind.shape(cells).item(cells, input.damaged);
}

/** A bad header or trailer is about the whole file, so it is never skipped. */
export function envelopeRecord(kind: RowKind, cells: Cell[], input: Input, role: string): unknown {
  try {
    return itemOf(kind, cells, input);
  } catch (error) {
    throw error instanceof RecordError ? input.fatal(`in the ${role}, ${error.message}`, input.startLine) : error;
  }
}
