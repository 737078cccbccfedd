import { hash } from 'node:crypto';
import type { SqlTransaction } from '../define/database.ts';
import type { Connection, Dialect } from '../io/sql/dialect.ts';
import { describeTable, type Table } from '../io/sql/table.ts';
import type { Brand } from '../views/connection.ts';
import type { Field } from './column-types.ts';
import type { Connections } from './connections.ts';

/** The other tables whose rows a DELETE here would delete, change or be stopped by. */
const DEPENDANTS: Record<Brand, string> = {
  postgres: `SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = $1::regclass AND conrelid <> confrelid`,
  mysql: `SELECT table_name FROM information_schema.referential_constraints
    WHERE concat('\`', unique_constraint_schema, '\`.\`', referenced_table_name, '\`') = ? AND table_name <> referenced_table_name`,
  sqlite: `SELECT s.name FROM sqlite_schema s, pragma_foreign_key_list(s.name) k
    WHERE s.type = 'table' AND k."table" = ? COLLATE NOCASE AND k."table" <> s.name COLLATE NOCASE`,
};

/** The table that a built-in job writes to. Every call is safe to repeat. */
export class Target {
  readonly brand: Brand;
  readonly dialect: Dialect;
  readonly url: string;
  /** For messages. */
  readonly place: string;
  readonly #connections: Connections;
  readonly #to: string;
  readonly #name: string;

  constructor(connections: Connections, { to, toTable }: { to: string; toTable: string }) {
    this.brand = connections.brand(to);
    this.dialect = connections.dialect(to);
    this.url = connections.url(to, 'write');
    this.place = `the connection "${to}"`;
    this.#connections = connections;
    this.#to = to;
    this.#name = toTable;
  }

  read<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.#connections.use(this.#to, 'read', work);
  }

  write<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.#connections.use(this.#to, 'write', work);
  }

  async describe(name = this.#name): Promise<Table | undefined> {
    return this.#connections.exists(this.#to)
      ? this.read((connection) => connection.describe(name.split('.')))
      : undefined;
  }

  /** With `upTo`, it stops counting there. */
  count(name = this.#name, upTo?: number): Promise<number> {
    const rows = upTo ? `(SELECT 1 AS one FROM ${this.#quoted(name)} LIMIT ${upTo}) AS some_rows` : this.#quoted(name);
    return this.read(async (connection) =>
      Number((await connection.query(`SELECT count(*) FROM ${rows}`)).rows[0]?.[0]),
    );
  }

  async create(fields: Field[], key: string[] | undefined, name = this.#name): Promise<void> {
    const { quote, ddl } = this.dialect;
    const parts = fields.map((field) => `${quote(field.name)} ${field.type}${field.nullable ? '' : ' NOT NULL'}`);
    if (key) parts.push(`PRIMARY KEY (${key.map(quote)})`);
    // By default MySQL would take the keys "a" and "A" for one.
    const options = ddl.options + (this.brand === 'mysql' ? ' COLLATE utf8mb4_bin' : '');
    await this.write((connection) =>
      connection.script(`CREATE TABLE IF NOT EXISTS ${this.#quoted(name)} (${parts})${options}`),
    );
  }

  async obstaclesToReplacing(table: Table): Promise<string[]> {
    const name = this.brand === 'sqlite' ? table.name : table.sql;
    const { rows } = await this.read((connection) => connection.query(DEPENDANTS[this.brand], [name]));
    const names = [...new Set(rows.map(([other]) => `"${other}"`))].join(', ');
    return names ? [`"${table.name}" cannot be replaced, because rows of ${names} may refer to it. Use upsert.`] : [];
  }

  /** The table that takes the rows of a replace, by the id in its context. */
  staging({ stagingId }: { stagingId?: string | undefined }): string | undefined {
    return stagingId && this.#stagingPrefix + stagingId;
  }

  /** A twin of the table, so that it refuses the same rows. It supersedes those of earlier runs that never ended. */
  async createStaging(staging: string, fields: Field[], key: string[] | undefined): Promise<void> {
    const like = `LIKE ${this.#quoted(this.#name)}`;
    const others = (await this.read((connection) => connection.tableNames())).filter((name) => name !== staging);
    for (const name of others) if (name.startsWith(this.#stagingPrefix)) await this.drop(name);
    if (this.brand === 'sqlite') return this.create(fields, key, staging);
    const definition = this.brand === 'mysql' ? like : `(${like} INCLUDING ALL)`;
    await this.write((connection) => connection.script(`CREATE TABLE IF NOT EXISTS ${staging} ${definition}`));
  }

  /** The table itself stays, with its indexes, grants and views. Readers see the old rows until the commit. */
  async replaceRows(tx: SqlTransaction, staging: string, columns: string[]): Promise<number> {
    const [table, names] = [this.#quoted(this.#name), columns.map(this.dialect.quote)];
    if (this.brand === 'postgres') await tx.execute(`LOCK TABLE ${table} IN EXCLUSIVE MODE`);
    await tx.execute(`DELETE FROM ${table}`);
    return tx.execute(`INSERT INTO ${table} (${names}) SELECT ${names} FROM ${staging}`);
  }

  async drop(staging: string): Promise<void> {
    await this.write((connection) => connection.script(`DROP TABLE IF EXISTS ${this.#quoted(staging)}`));
  }

  require(connection: Connection, name = this.#name): Promise<Table> {
    return describeTable(connection, name, this.place);
  }

  get #stagingPrefix(): string {
    return `batchyard_load_${hash('sha256', this.#name).slice(0, 12)}_`;
  }

  #quoted(name: string): string {
    return name.split('.').map(this.dialect.quote).join('.');
  }
}
