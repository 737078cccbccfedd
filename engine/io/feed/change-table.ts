import { DataError } from '../../define/errors.ts';
import { type Dialect, placeholders, type Statement } from '../sql/dialect.ts';
import { ROUND_IT } from '../sql/exact-value.ts';
import { postgres } from '../sql/postgres/dialect.ts';
import { toRows } from '../sql/rows.ts';
import type { Cell, Column, Rows, Table } from '../sql/table.ts';
import type { Change } from './change.ts';

type Cells = Rows['cells'][number];

/** Turns the changes to one table into statements, one for each. */
export class ChangeTable {
  readonly table: Table;
  readonly #dialect: Dialect;
  readonly #round: boolean;

  constructor(dialect: Dialect, table: Table, round: boolean) {
    this.table = table;
    this.#dialect = dialect;
    this.#round = round;
  }

  /** The rows or keys of the changes at `items`. A refused value is blamed on its change. */
  rowsOf(changes: Change[], items: number[], part: 'row' | 'key'): Rows {
    try {
      const objects = items.map((item) => (changes[item] as Change & { kind: 'insert' })[part]);
      // The database would look for the key as it is given, and so miss the row that it has rounded.
      return toRows(this.table, objects, this.#round && part === 'row');
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      const message =
        this.#round && part === 'key' ? error.message.replace(ROUND_IT, 'A key is never rounded') : error.message;
      throw new DataError(message, { itemIndex: items[error.itemIndex ?? -1] });
    }
  }

  /** Puts the statement for each change at `items` at the same index of `statements`. */
  plan(changes: Change[], items: number[], statements: Statement[]): void {
    const ofKinds = (one: string): number[] =>
      items.filter((item) => [one, 'update'].includes(changes[item]?.kind ?? ''));
    const rows = this.rowsOf(changes, ofKinds('insert'), 'row');
    const keys = this.rowsOf(changes, ofKinds('delete'), 'key');
    const keyPlaces = rows.columns.map((column) => keys.columns.indexOf(column));
    const texts = new Map<string, string>();
    let [nextRow, nextKey] = [0, 0];
    for (const item of items) {
      const { kind } = changes[item] as Change;
      const row = (kind === 'insert' || kind === 'update' ? rows.cells[nextRow++] : []) as Cells;
      const key = (kind === 'delete' || kind === 'update' ? keys.cells[nextKey++] : []) as Cells;
      // An identity column may not be set, not even to the value that it has.
      const set = placesIn(row, (place) => kind === 'insert' || row[place] !== key[keyPlaces[place] as number]);
      const where = placesIn(key, () => true);
      const shape = `${kind} ${set} ${where}`;
      const text = texts.get(shape) ?? this.#text(kind, pick(rows.columns, set), pick(keys.columns, where));
      texts.set(shape, text);
      statements[item] = { text, values: pick(row, set).concat(pick(key, where)) as Cell[], item, items: 1 };
    }
  }

  #text(kind: Change['kind'], set: Column[], where: Column[]): string {
    const { quote, placeholder } = this.#dialect;
    const { sql } = this.table;
    const equal = (columns: Column[], from: number): string[] =>
      columns.map(({ name }, index) => `${quote(name)} = ${placeholder(from + index)}`);
    // TRUNCATE would commit in MySQL, and shut out readers in PostgreSQL.
    if (kind === 'truncate') return `DELETE FROM ${sql}`;
    if (kind === 'insert') {
      const overriding = this.#dialect === postgres ? ' OVERRIDING SYSTEM VALUE' : '';
      const names = set.map(({ name }) => quote(name));
      return `INSERT INTO ${sql} (${names})${overriding} VALUES (${placeholders(this.#dialect, set.length)})`;
    }
    const condition = equal(where, set.length).join(' AND ');
    if (kind === 'delete') return `DELETE FROM ${sql} WHERE ${condition}`;
    if (set.length > 0) return `UPDATE ${sql} SET ${equal(set, 0)} WHERE ${condition}`;
    const idle = quote((this.table.columns.find(({ generated }) => !generated) ?? (where[0] as Column)).name);
    return `UPDATE ${sql} SET ${idle} = ${idle} WHERE ${condition}`;
  }
}

function placesIn(cells: Cells, wanted: (place: number) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < cells.length; place++)
    if (cells[place] !== undefined && wanted(place)) places.push(place);
  return places;
}

function pick<T>(values: T[], places: number[]): T[] {
  return places.map((place) => values[place] as T);
}
