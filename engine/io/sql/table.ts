import { z } from 'zod';
import { FatalError } from '../../define/errors.ts';
import { suggest } from '../../define/suggest.ts';
import type { Connection } from './dialect.ts';

/** A value in a form that every driver sends without loss. */
export type Cell = string | number | bigint | boolean | Uint8Array | null;

/** `timestamp` has no zone and holds UTC; `instant` has one. */
export type ColumnKind =
  | 'text'
  | 'integer'
  | 'decimal'
  | 'float'
  | 'date'
  | 'time'
  | 'timestamp'
  | 'instant'
  | 'json'
  | 'bytes'
  | 'array'
  | 'other';

export interface Column {
  name: string;
  /** As the database spells it, such as `numeric(9,2)`. */
  type: string;
  kind: ColumnKind;
  /** How many digits a decimal or a time keeps after the point, or how many characters a text holds. */
  limit: number | undefined;
  nullable: boolean;
  /** Whether leaving the column out can give something other than NULL. */
  hasDefault: boolean;
  /** Whether the database alone may fill it. */
  generated: boolean;
  /** The last step to the driver, where the database needs one. Throws a `DataError` for what it would change. */
  adapt: ((cell: NonNullable<Cell>, round: boolean) => Cell) | undefined;
}

export interface Table {
  name: string;
  /** The full name, quoted. */
  sql: string;
  columns: Column[];
  /** Whether `ID` names the column `id`. */
  ignoresCase: boolean;
  primaryKey: string[] | undefined;
  /** The columns of each unique index that covers all rows, the primary key included. */
  uniqueKeys: string[][];
  /** Whether `uniqueKeys` hold for all that a SELECT gives, in the way that its ORDER BY compares. */
  keysAreSure: boolean;
  /** Each constraint's name as errors give it, and a text that mentions its columns. */
  constraints: { name: string; definition: string }[];
  /** Whether it is an ordinary table: no view, rule or row-level security stands between a statement and its rows. */
  plain: boolean;
  hasTriggers: boolean;
  /** Whether an index takes some texts that differ for equal. Only PostgreSQL says. */
  hasLooseCollation?: boolean;
  /** Why its rows would not follow their transaction through a crash or a rollback. */
  fragile: string | undefined;
  /** From the statistics, if there are any. */
  estimatedRows: number | undefined;
}

/** Items as cells. A row has a cell for each of `columns`, which is undefined where its item gave no value. */
export interface Rows {
  columns: Column[];
  cells: (Cell | undefined)[][];
}

/** `table` or `schema.table`. Give the parts as an array if a name has a dot in it. */
export type TableName = string | readonly string[];

/** For options that take one name or several. */
export const NAMES = z.union(
  [z.string().min(1), z.array(z.string().min(1)).min(1)],
  'Expected a name or an array of names',
);

export async function describeTable(connection: Connection, name: TableName, database: string): Promise<Table> {
  const path = typeof name === 'string' ? name.split('.') : name;
  const table = path.length > 2 ? undefined : await connection.describe(path);
  if (table) return table;
  const known = (await connection.tableNames()).filter((other) => !other.startsWith('batchyard_'));
  const advice = known.length > 0 ? suggest(path.join('.'), known) : 'It has no tables.';
  throw new FatalError(`There is no table "${path.join('.')}" in ${database}. ${advice}`);
}

export function findColumn(table: Table, name: string): Column | undefined {
  const exact = table.columns.find((column) => column.name === name);
  if (exact || !table.ignoresCase) return exact;
  return table.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
}

export function requireColumn(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (column) return column;
  const names = table.columns.map((other) => other.name);
  throw new FatalError(`The table "${table.name}" has no column "${name}". ${suggest(name, names)}`);
}
