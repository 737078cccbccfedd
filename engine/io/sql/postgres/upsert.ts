import type { Statement } from '../dialect.ts';
import type { Cell, Column, Rows, Table } from '../table.ts';
import { givenPlaces, insertText, sameShape } from '../table-change.ts';
import { postgres } from './dialect.ts';

/** A statement has so many rows or one, so that few need preparing. */
const ROWS_TOGETHER = 40;

/** Of the types that have one spelling for each value, that spelling. */
const SPELLINGS: [type: RegExp, spelling: RegExp][] = [
  [/^(smallint|integer|bigint)$/, /^(0|-?[1-9]\d*)$/],
  [/^(text|character varying(\(\d+\))?)$/, /^/],
  [/^uuid$/, /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/],
  [/^date$/, /^\d{4}-\d\d-\d\d$/],
];

/**
 * Upserts of many rows each, if they do just what one for each row would. PostgreSQL refuses a key that comes twice in a
 * statement, so this is only for keys whose equality can be seen from here.
 */
export function upsertStatements(table: Table, rows: Rows, key: readonly string[]): Statement[] | undefined {
  const { columns, cells } = rows;
  const [first = []] = cells;
  const keys = table.plain && !table.hasTriggers && !table.hasLooseCollation ? keysOf(rows, key) : undefined;
  if (!keys || !cells.every((row) => sameShape(row, first))) return undefined;

  const places = givenPlaces(first);
  const names = places.map((place) => (columns[place] as Column).name);
  const [one, many] = [1, ROWS_TOGETHER].map((count) => insertText(postgres, table, names, key, count));
  const statements: Statement[] = [];
  for (let item = 0; item < cells.length; item += ROWS_TOGETHER) {
    const group = cells.slice(item, item + ROWS_TOGETHER);
    const size = new Set(keys.slice(item, item + ROWS_TOGETHER)).size === ROWS_TOGETHER ? ROWS_TOGETHER : 1;
    for (let from = 0; from < group.length; from += size) {
      const values: Cell[] = [];
      for (const row of group.slice(from, from + size)) for (const place of places) values.push(row[place] as Cell);
      statements.push({ text: (size === 1 ? one : many) as string, values, item: item + from, items: size });
    }
  }
  return statements;
}

/** A text for each row that is the same just where the key is, if there is such. */
function keysOf({ columns, cells }: Rows, key: readonly string[]): string[] | undefined {
  const keys: string[] = new Array(cells.length).fill('');
  for (const name of key) {
    const place = columns.findIndex((column) => column.name === name);
    const [, spelling] = SPELLINGS.find(([type]) => type.test((columns[place] as Column).type)) ?? [];
    for (const [index, row] of cells.entries()) {
      const text = String(row[place]);
      if (!spelling?.test(text)) return undefined;
      keys[index] += `${text}\0`;
    }
  }
  return keys;
}
