import { errorKind } from '../../define/error-kind.ts';
import { FatalError } from '../../define/errors.ts';
import type { Connection, Dialect, Statements } from './dialect.ts';
import { reason } from './errors.ts';
import { objectMaker } from './rows.ts';

export async function queryObjects<Row>(
  connection: Connection,
  text: string,
  values?: readonly unknown[],
): Promise<Row[]> {
  const { columns, rows } = await connection.query(text, values);
  return rows.map(objectMaker<Row>(columns));
}

export function statementsOf(connection: Connection): Statements {
  return {
    query: (text, values) => queryObjects(connection, text, values),
    execute: async (text, values) =>
      values?.length ? (await connection.query(text, values)).changed : connection.script(text),
  };
}

/** Finds one of our own tables, and gives its full name, which a job's `SET search_path` cannot redirect. */
export async function locateTable(sql: Statements, dialect: Dialect, name: string): Promise<string | undefined> {
  const [row] = await sql.query<{ name: string }>(dialect.locateTable, [name]);
  return row?.name;
}

/** Makes one of our own tables unless it exists. `definition` is what stands between the brackets. */
export async function ensureTable(
  sql: Statements,
  dialect: Dialect,
  name: string,
  definition: string,
): Promise<string> {
  const existing = await locateTable(sql, dialect, name);
  if (existing) return existing;
  const ddl = `CREATE TABLE ${name} (${definition})${dialect.ddl.options}`;
  // If another process makes it at the same moment, this fails and the table is there all the same.
  const cause = await sql.execute(ddl).catch((error: unknown) => error);
  const made = await locateTable(sql, dialect, name);
  if (made) return made;
  if (errorKind(cause) === 'transient') throw cause;
  throw new FatalError(
    `Cannot create the table ${name}, which Batchyard needs in the database that it writes to: ${reason(cause)}\n` +
      `Have someone with the right run this, and grant this user SELECT, INSERT, UPDATE and DELETE on it:\n${ddl};`,
    { cause },
  );
}
