import { DataError } from '../../../define/errors.ts';
import type { Statement } from '../dialect.ts';
import type { Cell, Rows, Table } from '../table.ts';
import { givenPlaces, sameShape } from '../table-change.ts';
import { backQuote } from './dialect.ts';

const NEEDS_ESCAPE = /['\\]/;

/** A quote is doubled, not put behind a backslash, so that it cannot end the text in any SQL mode. */
function literal(cell: Cell | undefined): string {
  if (typeof cell === 'string') return `'${NEEDS_ESCAPE.test(cell) ? cell.replace(/['\\]/g, '$&$&') : cell}'`;
  if (cell === undefined) return 'DEFAULT';
  return cell instanceof Uint8Array ? `X'${Buffer.from(cell).toString('hex')}'` : String(cell);
}

/** For our own statements, which hold no text other than quoted names. Several can then share a round trip. */
export function withLiterals({ text, values }: Statement): string {
  if (values.length === 0) return text;
  let next = 0;
  return text.replace(/`[^`]*`|\?/g, (token) => (token === '?' ? literal(values[next++]) : token));
}

/** INSERTs of many rows each. The server takes the rows one after another, so a repeated key is no special case. */
export function bulkStatements(
  table: Table,
  { columns, cells }: Rows,
  key: readonly string[] | undefined,
  characters: number,
): Statement[] {
  const statements: Statement[] = [];
  const names = columns.map(({ name }) => name);
  for (let end = 0; end < cells.length; ) {
    const item = end;
    const first = cells[item] ?? [];
    const places = key ? givenPlaces(first) : names.map((_, place) => place);
    let tuples = '';
    // An upsert must leave alone what a row has no value for, so it takes only rows of one shape.
    for (
      let row = cells[end];
      row && tuples.length < characters && (!key || sameShape(row, first));
      row = cells[++end]
    ) {
      let separator = end === item ? '(' : ',(';
      for (const place of places) {
        tuples += separator + literal(row[place]);
        separator = ',';
      }
      tuples += ')';
    }
    const given = places.map((place) => names[place] as string);
    const text = `INSERT INTO ${table.sql} (${given.map(backQuote)}) VALUES ${tuples}${key ? onDuplicate(table, key, given) : ''}`;
    const refusal =
      key && (() => new DataError('It collides in another unique column with a row that has another key.'));
    statements.push({ text, values: [], item, items: end - item, refusal });
  }
  return statements;
}

/**
 * ON DUPLICATE KEY fires for any unique index, and would overwrite a different record. The first assignment raises
 * an error in that case, through a subquery that gives two rows.
 */
function onDuplicate(table: Table, key: readonly string[], given: readonly string[]): string {
  const [first] = key.map(backQuote);
  const same = key.map(backQuote).map((name) => `${name} <=> VALUES(${name})`);
  const guard = `IF(${same.join(' AND ')}, ${first}, (SELECT ${table.sql}.${first} UNION ALL SELECT NULL))`;
  const set = given
    .filter((name) => !key.includes(name))
    .map(backQuote)
    .map((name) => `${name} = VALUES(${name})`);
  return ` ON DUPLICATE KEY UPDATE ${[`${first} = ${guard}`, ...set]}`;
}
