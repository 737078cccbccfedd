import type { Dialect, Statements } from '../sql/dialect.ts';
import { reason } from '../sql/errors.ts';
import { IGNORES_ROLLBACK, INCOMPLETE_ROLLBACK } from '../sql/mysql/catalogue.ts';
import { mysql } from '../sql/mysql/dialect.ts';
import { FRAGILE_WRITE } from '../sql/postgres/catalogue.ts';
import { postgres } from '../sql/postgres/dialect.ts';

/** Says why some write of the open transaction would not survive a crash or a rollback. */
export type FragileProbe = (sql: Statements) => Promise<string | undefined>;

const UNLOGGED_TABLE = `SELECT 1 FROM pg_class WHERE relpersistence = 'u' LIMIT 1`;
const TABLE_WITHOUT_ROLLBACK = `SELECT 1 FROM information_schema.tables JOIN information_schema.engines USING (engine)
  WHERE table_schema = database() AND transactions <> 'YES' LIMIT 1`;

const CANNOT_TELL =
  'a table in this database uses an engine that ignores ROLLBACK, and MySQL tells whether a job has changed it only ' +
  "if the client's adapter has `useTextProtocol: true`";

/** A probe costs round trips for each chunk, so a database that has no such table gets none. */
export async function fragileProbe(dialect: Dialect, sql: Statements): Promise<FragileProbe | undefined> {
  const has = async (text: string): Promise<boolean> => (await sql.query(text)).length > 0;
  if (dialect === postgres && (await has(UNLOGGED_TABLE))) return probePostgres;
  return dialect === mysql && (await has(TABLE_WITHOUT_ROLLBACK)) ? probeMysql : undefined;
}

const probePostgres: FragileProbe = async (sql) => (await sql.query<{ fragile: string }>(FRAGILE_WRITE))[0]?.fragile;

const probeMysql: FragileProbe = async (sql) => {
  try {
    await sql.execute('SAVEPOINT batchyard_check');
  } catch (error) {
    if (reason(error).includes('prepared statement protocol')) return CANNOT_TELL;
    throw error;
  }
  await sql.execute('ROLLBACK TO SAVEPOINT batchyard_check');
  const warnings = await sql.query<object>('SHOW WARNINGS');
  return warnings.some((warning) => Number(Object.values(warning)[1]) === INCOMPLETE_ROLLBACK)
    ? IGNORES_ROLLBACK
    : undefined;
};
