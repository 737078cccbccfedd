import type { z } from 'zod';
import { suggest } from '../../define/suggest.ts';
import type { Input } from '../input/input.ts';
import { looseName, show } from '../input/schema.ts';
import { INVALID_BYTE, INVALID_BYTE_ADVICE, type Window } from '../input/window.ts';
import { type Cell, fieldsOf, isBlank } from './row-shape.ts';
import { LostTrack, type Splitter } from './splitter.ts';

const SAMPLE_ROWS = 100;

export interface SampleRow {
  cells: Cell[];
  line: number;
  /** Where the row after it begins. */
  end: number;
  endLine: number;
  afterGap: boolean;
}

/** The first rows that are not empty, read without moving. */
export function sampleRows(from: Window, splitter: Splitter, comment?: string, limit = SAMPLE_ROWS): SampleRow[] {
  const window = from.fork();
  const rows: SampleRow[] = [];
  try {
    for (let afterGap = false; rows.length < limit && window.at < window.bytes.length; ) {
      const { line } = window;
      const isComment = comment !== undefined && window.text.startsWith(comment, window.at);
      const cells = isComment ? window.readLine() !== undefined && [] : splitter.split(window);
      if (!cells) break;
      if (cells.length > 0) rows.push({ cells, line, end: window.at, endLine: window.line, afterGap });
      afterGap = cells.length === 0;
    }
  } catch (error) {
    // The reader reports it when it gets there.
    if (!(error instanceof LostTrack)) throw error;
  }
  return rows;
}

const filled = (row: SampleRow): number => row.cells.filter((cell) => !isBlank(cell)).length;
const isFigure = (cell: Cell | undefined): boolean => /^\W{0,3}\d[\d\s.,:/+TZ-]*\W{0,2}$/.test(String(cell));

/** The most common width, and the number of rows that have it. */
export function usualWidth(rows: SampleRow[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  return { width, count };
}

/** The first row that names the most of a schema's fields, and how many it names. */
export function rowNaming(rows: SampleRow[], names: readonly string[]): { index: number; count: number } {
  const wanted = new Set(names.map(looseName));
  let best = { index: 0, count: 0 };
  for (const [index, { cells }] of rows.entries()) {
    const count = new Set(cells.map((cell) => looseName(String(cell))).filter((name) => wanted.has(name))).size;
    if (count > best.count) best = { index, count };
    if (count === wanted.size) break;
  }
  return best;
}

/** Without a schema to go by, a row above the header must look like a title, and the row below it like a header. */
export function rowBelowTitles(rows: SampleRow[], input: Input): number {
  const named = filled(rows[0] as SampleRow);
  if (rows.every((row) => row.cells.length <= named)) return 0;
  const width = Math.max(...rows.map(filled));
  const isRemark = (row: SampleRow): boolean => /^#\s/.test(String(row.cells[0])) && filled(row) < width;
  const isTitle = (row: SampleRow, index: number): boolean =>
    isRemark(row) ||
    (filled(row) <= usualWidth(rows).width / 2 &&
      filled(row) < width &&
      (!isBlank(row.cells[0]) || !!rows[index + 1]?.afterGap));
  const index = rows.findIndex((row, at) => !isTitle(row, at));
  const [first, header] = [rows[0] as SampleRow, rows[index]];
  if (index <= 0 || !header) return 0;

  const isSetApart = header.afterGap || rows.slice(0, index).every(isRemark);
  const overFigures = rows.slice(index + 1).some((row) => row.cells.some(isFigure));
  if (isSetApart || (!header.cells.some(isFigure) && (overFigures || filled(header) > 2))) return index;
  if (first.cells.length === header.cells.length && header.cells.some(isFigure)) return 0;
  throw input.fatal(
    `${show(first.cells[0])} may be the header or a title above it. Give the reader a schema, or set skipLines to ` +
      'the number of lines above the header.',
    first.line,
  );
}

/** Whether the second row goes on with the header: it has words just where the first has, and the third has more. */
export function continuesHeader([first, second, third]: SampleRow[]): boolean {
  if (!first || !second || !third || first.cells.length !== second.cells.length) return false;
  const hasSameGaps = first.cells.every((cell, index) => isBlank(cell) === isBlank(second.cells[index]));
  return hasSameGaps && !second.cells.some(isFigure) && filled(third) > filled(first) && third.cells.some(isFigure);
}

/** The columns' names, spelled as the schema spells them. A column with no name and no values gets none. */
export function columnNames(
  header: SampleRow[],
  data: SampleRow[],
  schema: z.ZodType | undefined,
  input: Input,
  columns: readonly string[] = [],
): (string | undefined)[] {
  const { cells, line } = header[0] as SampleRow;
  const names = cells.map((_, index) => {
    const name = header
      .map((row) => String(row.cells[index] ?? '').trim())
      .filter(Boolean)
      .join(' ');
    if (name.includes('\0'))
      throw input.fatal("the header holds NUL bytes. If it is text, set encoding: 'utf-16le'.", line);
    if (INVALID_BYTE.test(name)) throw input.fatal(`the bytes of ${show(name)} are ${INVALID_BYTE_ADVICE}.`, line);
    if (name) return name.normalize();
    // A stray value in the last column is more likely a row that has slipped than a column of its own.
    const values = data.filter((row) => index < row.cells.length && !isBlank(row.cells[index])).length;
    return values > (index === cells.length - 1 ? data.length / 2 : 0) ? `column_${index + 1}` : undefined;
  });
  const endsInDelimiter = (row: SampleRow): boolean =>
    row.cells.length === cells.length + 1 && isBlank(row.cells.at(-1));
  if (data.length > 1 && data.every(endsInDelimiter)) names.push(undefined);

  const fields = new Set([...fieldsOf(schema).keys(), ...columns]);
  const exact = new Set(names);
  const spelling = new Map([...fields].filter((name) => !exact.has(name)).map((name) => [looseName(name), name]));
  const spelled = names.map((name) =>
    name === undefined || fields.has(name) ? name : (spelling.get(looseName(name)) ?? name),
  );
  const places = new Map<string | undefined, number>();
  for (const [index, name] of spelled.entries()) {
    const earlier = places.get(name);
    if (name !== undefined && earlier !== undefined) {
      throw input.fatal(
        `columns ${earlier + 1} and ${index + 1} are both named "${name}". Rename one, or name them all with the ` +
          'columns option and header: true.',
        line,
      );
    }
    places.set(name, index);
  }
  return spelled;
}

/** Says which of the schema's required columns are not among `names`, if any. */
export function lackingColumns(
  names: readonly (string | undefined)[],
  schema: z.ZodType | undefined,
): string | undefined {
  const fields = fieldsOf(schema);
  const lacking = [...fields].filter(([name, field]) => field && !field._zod.optin && !names.includes(name));
  if (lacking.length === 0) return undefined;
  const present = names.filter((name) => name !== undefined);
  const hint = suggest(
    lacking[0]?.[0] as string,
    present.filter((name) => !fields.has(name)),
  );
  const found = `The columns are ${present.slice(0, 30).map(show).join(', ')}${present.length > 30 ? ', …' : '.'}`;
  const list = lacking.map(([name]) => `"${name}"`).join(', ');
  return `there is no column ${list}. ${hint.startsWith('Did you mean') ? hint : found}`;
}
