import type { z } from 'zod';
import type { ItemOf } from '../input/schema.ts';
import type { RowRules, TextRow } from './row-shape.ts';

/** One kind of line. `Columns` is how the format describes its cells. */
export interface Layout<Columns> {
  /** Matches the whole line, with `*` for any text and `?` for one character. A RegExp may match any part. */
  pattern: string | RegExp;
  columns?: Columns;
  schema?: z.ZodType;
}

export interface TableOptions<Columns> extends RowRules {
  /** Converts and checks each row, and gives the items their type. */
  schema?: z.ZodType;
  columns?: Columns;
  /** Lines to pass over before anything else is read. */
  skipLines?: number;
  /** Lines that begin with this are passed over. */
  comment?: string;
  /** For a file with several kinds of record. Each line takes the first layout that it matches. */
  layouts?: readonly Layout<Columns>[];
  /** The first line is a record about the file, which `.verify` gets as `header`. */
  headerRecord?: Partial<Layout<Columns>>;
  /** The last line is a record about the file, which `.verify` gets as `trailer`. A file without it fails. */
  trailerRecord?: Layout<Columns>;
}

type RowOf<Part> = Part extends { schema: infer Schema } ? ItemOf<Schema, TextRow> : TextRow;

export type TableItem<Options> = Options extends { layouts: readonly (infer Each)[] } ? RowOf<Each> : RowOf<Options>;

export interface TableEnvelope<Options> {
  header: Options extends { headerRecord: infer Part } ? RowOf<Part> : undefined;
  trailer: Options extends { trailerRecord: infer Part } ? RowOf<Part> : undefined;
}

export function lineMatcher(pattern: string | RegExp): (line: string) => boolean {
  if (typeof pattern !== 'string') return (line) => line.search(pattern) >= 0;
  const pieces = pattern.split('*').map((piece) => piece.replace(/[\\^$.+()[\]{}|]/g, '\\$&').replaceAll('?', '.'));
  const last = pieces.length > 1 ? pieces.pop() : undefined;
  // Each inner piece is taken at its first place and never given back, so the time stays linear.
  const inner = pieces.slice(1).map((piece, index) => `(?=(.*?${piece}))\\${index + 1}`);
  const expression = new RegExp(
    `^${pieces[0]}${inner.join('')}${last === undefined ? '$' : last && `.*${last}$`}`,
    'su',
  );
  return (line) => expression.test(line);
}
