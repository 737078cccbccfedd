import { DataError, FatalError } from '../../define/errors.ts';
import { type Connection, type Dialect, placeholders, type Statement } from './dialect.ts';
import { showValue } from './rows.ts';
import { type Cell, type Column, type Rows, requireColumn, type Table } from './table.ts';

export interface ChangeOptions {
  /** The default is `insert`. An upsert or update leaves alone the columns for which an item has no value. */
  mode?: 'insert' | 'upsert' | 'update' | 'delete';
  /** The columns that find the row to upsert, update or delete. The default is the primary key. */
  key?: string | readonly string[];
  /** What an update or delete does with an item that matches no row. The default is `refuse`. */
  ifMissing?: 'refuse' | 'ignore';
}

/** A statement for all rows that have values in the same columns, and the places in a row of its values. */
interface Shape {
  text: string;
  places: number[];
}

/** Inserts, upserts, updates or deletes the rows of one table, with the result of one statement for each in order. */
export class TableChange {
  readonly table: Table;
  /** Whether it has to see how many rows each statement changed before the chunk may commit. */
  readonly countsRows: boolean;
  readonly #dialect: Dialect;
  readonly #mode: NonNullable<ChangeOptions['mode']>;
  readonly #key: Column[];

  constructor(dialect: Dialect, table: Table, { mode = 'insert', key, ifMissing = 'refuse' }: ChangeOptions = {}) {
    this.table = table;
    this.countsRows = (mode === 'update' || mode === 'delete') && ifMissing === 'refuse';
    this.#dialect = dialect;
    this.#mode = mode;
    this.#key = mode === 'insert' ? [] : keyColumns(table, mode, key);
  }

  async apply(connection: Connection, rows: Rows): Promise<void> {
    const counts = await connection.executeAll(this.plan(connection, rows)).catch((error: unknown) => {
      throw this.explain(error, rows);
    });
    const itemIndex = this.countsRows ? counts.indexOf(0) : -1;
    if (itemIndex < 0) return;
    const message = `"${this.table.name}" has no row to ${this.#mode} with ${showCells(rows, itemIndex, this.#key)}.`;
    throw new DataError(message, { itemIndex });
  }

  plan(connection: Connection, rows: Rows): Statement[] {
    if (rows.cells.length === 0) return [];
    this.#requireKeys(rows);
    if (this.#mode === 'insert' || this.#mode === 'upsert') {
      const key = this.#mode === 'upsert' ? this.#key.map((column) => column.name) : undefined;
      const bulk = connection.bulk?.(this.table, rows, key);
      if (bulk) return bulk;
    }
    const shapes = new Map<string, Shape>();
    let shape: Shape | undefined;
    return rows.cells.map((row, item) => {
      if (!shape || !sameShape(row, rows.cells[item - 1] ?? [])) {
        const given = givenPlaces(row);
        shape = shapes.get(given.join()) ?? this.#shape(rows.columns, given);
        shapes.set(given.join(), shape);
      }
      return { text: shape.text, values: shape.places.map((place) => row[place] as Cell), item, items: 1 };
    });
  }

  /** Adds to a database's refusal the values of the columns that it is about. */
  explain(error: unknown, rows: Rows): unknown {
    if (!(error instanceof DataError) || error.itemIndex === undefined) return error;
    const [headline = '', ...details] = error.message.split('\n');
    const broken = this.table.constraints.filter(({ name }) => mentions(headline, name));
    const clues = [headline, ...broken.map(({ definition }) => definition)].join(' ');
    const columns = rows.columns.filter(({ name }) => mentions(clues, name));
    const values = columns.length > 0 ? ` with ${showCells(rows, error.itemIndex, columns)}` : '';
    const message = [`Table "${this.table.name}" refused a row${values}: ${headline}`, ...details].join('\n');
    return new DataError(message, { cause: error.cause, itemIndex: error.itemIndex });
  }

  #requireKeys({ columns, cells }: Rows): void {
    for (const column of this.#key) {
      const place = columns.indexOf(column);
      const itemIndex = cells.findIndex((row) => row[place] === undefined || row[place] === null);
      if (itemIndex < 0) continue;
      throw new DataError(`A row to ${this.#mode} has no value for the key "${column.name}".`, { itemIndex });
    }
  }

  #shape(columns: Column[], given: number[]): Shape {
    const { quote, placeholder } = this.#dialect;
    const name = (place: number): string => quote((columns[place] as Column).name);
    const key = this.#key.map((column) => columns.indexOf(column));
    const others = given.filter((place) => !key.includes(place));
    const equal = (places: number[], from = 0): string[] =>
      places.map((place, index) => `${name(place)} = ${placeholder(from + index)}`);

    if (this.#mode === 'delete') {
      return { text: `DELETE FROM ${this.table.sql} WHERE ${equal(key).join(' AND ')}`, places: key };
    }
    if (this.#mode === 'update') {
      // With nothing to change, the statement still tells whether the row exists.
      const set = others.length > 0 ? equal(others) : key.map((place) => `${name(place)} = ${name(place)}`);
      const text = `UPDATE ${this.table.sql} SET ${set} WHERE ${equal(key, others.length).join(' AND ')}`;
      return { text, places: [...others, ...key] };
    }
    const namesAt = (places: number[]): string[] => places.map((place) => (columns[place] as Column).name);
    return { text: insertText(this.#dialect, this.table, namesAt(given), namesAt(key), 1), places: given };
  }
}

/** An INSERT of so many rows. With a `key`, it is an upsert. */
export function insertText(
  dialect: Dialect,
  table: Table,
  names: readonly string[],
  key: readonly string[],
  rows: number,
): string {
  const { quote } = dialect;
  const marks = placeholders(dialect, rows * names.length);
  const tuples = Array.from(
    { length: rows },
    (_, row) => `(${marks.slice(row * names.length, (row + 1) * names.length)})`,
  );
  const insert = `INSERT INTO ${table.sql} (${names.map(quote)}) VALUES ${tuples}`;
  if (key.length === 0) return insert;
  const set = names.filter((name) => !key.includes(name)).map((name) => `${quote(name)} = excluded.${quote(name)}`);
  return `${insert} ON CONFLICT (${key.map(quote)}) DO ${set.length > 0 ? `UPDATE SET ${set}` : 'NOTHING'}`;
}

function keyColumns(table: Table, mode: string, key: ChangeOptions['key']): Column[] {
  const names = key === undefined ? (table.primaryKey ?? []) : [key].flat();
  if (names.length === 0) {
    throw new FatalError(`"${table.name}" has no primary key. Name the columns to ${mode} by in the writer's \`key\`.`);
  }
  const columns = names.map((name) => requireColumn(table, name));
  const isKey = (unique: string[]): boolean =>
    unique.length === columns.length && columns.every(({ name }) => unique.includes(name));
  if (mode === 'upsert' && !table.uniqueKeys.some(isKey)) {
    throw new FatalError(
      `An upsert needs a unique index on exactly (${names.join(', ')}), and "${table.name}" has none.`,
    );
  }
  return columns;
}

export function givenPlaces(row: readonly unknown[]): number[] {
  return row.flatMap((cell, place) => (cell === undefined ? [] : [place]));
}

export function sameShape(row: readonly unknown[], other: readonly unknown[]): boolean {
  for (let place = Math.max(row.length, other.length) - 1; place >= 0; place--) {
    if ((row[place] === undefined) !== (other[place] === undefined)) return false;
  }
  return true;
}

function showCells({ columns, cells }: Rows, index: number, shown: readonly Column[]): string {
  return shown
    .map((column) => `${column.name} = ${showValue(cells[index]?.[columns.indexOf(column)] ?? null)}`)
    .join(', ');
}

function mentions(text: string, name: string): boolean {
  return text.includes(name) && new RegExp(`(?<!\\w)${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?!\\w)`).test(text);
}
