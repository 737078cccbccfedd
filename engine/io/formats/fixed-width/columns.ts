import { FatalError } from '../../../define/errors.ts';

export interface FixedColumn {
  /** The column's first character, counted from 1. By default it follows the column before. */
  start?: number;
  /** In characters. A reader's last column may leave it out, to take the rest of the line. */
  width?: number;
  /** For a writer. By default numbers stand to the right and all else to the left. */
  align?: 'left' | 'right';
  /** For a writer: what fills the column, such as `0`. The default is a space. */
  pad?: string;
}

/** Each column by its name, in order, with its width or more. */
export type FixedColumns = Readonly<Record<string, number | FixedColumn>>;

export interface PlacedColumn extends FixedColumn {
  name: string;
  /** Counted from 0; `to` is the first character after the column. */
  from: number;
  to: number;
}

export function placeColumns(columns: FixedColumns | undefined): PlacedColumn[] {
  const entries = Object.entries(columns ?? {}).map(
    ([name, given]) => [name, typeof given === 'number' ? { width: given } : given] as const,
  );
  if (entries.length === 0) throw new FatalError('A fixed-width layout needs columns, such as { id: 6, name: 20 }.');
  // JavaScript moves such keys to the front, which would shift every column.
  const digits = entries.find(([name]) => /^(0|[1-9]\d*)$/.test(name));
  if (digits && entries.some(([, column]) => column.start === undefined)) {
    throw new FatalError(`With a column named "${digits[0]}", every column needs a start.`);
  }
  let next = 0;
  return entries.map(([name, column], index) => {
    const { start, width, pad = ' ' } = column;
    if (width === undefined && index < entries.length - 1) {
      throw new FatalError(`Column ${name} needs a width.`);
    }
    if (pad.length !== 1) throw new FatalError(`The pad of column ${name} must be one character.`);
    const from = start === undefined ? next : start - 1;
    next = from + (width ?? Number.POSITIVE_INFINITY);
    return { ...column, name, from, to: next };
  });
}

/** Whether `length` and `slice` would count a character as two. */
export function hasPairs(text: string): boolean {
  return /[\uD800-\uDBFF]/.test(text);
}
