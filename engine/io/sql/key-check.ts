import { FatalError } from '../../define/errors.ts';
import { showKey } from '../keyset-reader.ts';
import type { Dialect, Result } from './dialect.ts';
import { requireColumn, type Table } from './table.ts';

/** A table or a query that is to be paged. */
export interface Relation {
  name: string;
  /** What follows FROM. */
  from: string;
  dialect: Dialect;
  query(text: string): Promise<Result>;
}

export function badKey(name: string, key: readonly string[], fault: string, advice: string): FatalError {
  return new FatalError(`Cannot page ${name} by (${key.join(', ')}), or rows would be missed: ${fault}. ${advice}`);
}

/** Whether the table's definition makes `key` unique and never NULL. Throws if it does not, but offers a key that it does. */
export function catalogueProves(table: Table, key: readonly string[]): boolean {
  const nullable = (name: string): boolean => requireColumn(table, name).nullable;
  const within = (columns: readonly string[]): boolean => columns.every((name) => key.includes(name));
  const isUnique = table.uniqueKeys.some(within);
  if (isUnique && !key.some(nullable)) return table.keysAreSure;

  const sound = [table.primaryKey ?? [], ...table.uniqueKeys].find(
    (other) => other.length > 0 && !other.some(nullable),
  );
  // SQLite lets a primary key be NULL, but hardly any is.
  if (!sound || (isUnique && key.filter(nullable).every((name) => table.primaryKey?.includes(name)))) return false;
  const better = JSON.stringify([...new Set([...key.filter((name) => !nullable(name)), ...sound])]).replaceAll(
    '"',
    "'",
  );
  const fault = key.some(nullable) ? `"${key.find(nullable)}" can be NULL` : 'no index makes it unique';
  throw badKey(`table ${table.name}`, key, fault, `Use key: ${better}.`);
}

/** Asks the database, since only it knows which values it takes as equal. Gives the number of rows. */
export async function checkKeyInData(
  { name, from, dialect, query }: Relation,
  key: readonly string[],
): Promise<number> {
  const columns = key.map(dialect.quote);
  const hasNull = columns.map((column) => `${column} IS NULL`).join(' OR ');
  const groups = `SELECT count(*) AS size, CASE WHEN ${hasNull} THEN 1 ELSE 0 END AS blank FROM ${from} GROUP BY ${columns}`;
  const { rows } = await query(`SELECT count(*), max(size), max(blank) FROM (${groups}) AS batchyard_groups`);
  const [total = 0, largest = 0, blank] = rows[0]?.map(Number) ?? [];
  if (blank) throw badKey(name, key, 'it is NULL in some rows', 'Choose columns that always have a value.');
  if (largest <= 1) return total;

  const [example = []] = (await query(`SELECT ${columns} FROM ${from} GROUP BY ${columns} HAVING count(*) > 1 LIMIT 1`))
    .rows;
  const repeated = showKey(Object.fromEntries(key.map((column, index) => [column, example[index]])));
  throw badKey(name, key, `several rows have ${repeated}`, 'Add a column that makes the key unique.');
}
