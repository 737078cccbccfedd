import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { errorKind } from '../../../define/error-kind.ts';
import { DataError, FatalError, TransientError } from '../../../define/errors.ts';
import type { Address } from '../address.ts';
import type { Connection, Result, Statement } from '../dialect.ts';
import { connectionFailure } from '../errors.ts';
import { toParameters } from '../rows.ts';
import type { Cell, Table } from '../table.ts';
import { readTable } from './catalogue.ts';
import { decoderFor, toSqlite } from './values.ts';

const LOCK_WAIT_SECONDS = 15;
const MAX_PREPARED = 200;

export async function connectSqlite(address: Address, purpose: 'read' | 'write'): Promise<Connection> {
  if (purpose === 'read' && !existsSync(address.target)) throw new FatalError(`There is no file for ${address.name}.`);
  let connection: SqliteConnection | undefined;
  try {
    mkdirSync(dirname(address.target), { recursive: true });
    connection = new SqliteConnection(address);
    await connection.open(purpose);
    return connection;
  } catch (error) {
    await connection?.close();
    throw connectionFailure(address, error);
  }
}

class SqliteConnection implements Connection {
  readonly pipelines = false;
  readonly #address: Address;
  readonly #db: Database.Database;
  readonly #prepared = new Map<string, Database.Statement<unknown[], unknown[]>>();
  /** How many rows broke a foreign key before, counted once a COMMIT has been refused for one. */
  #orphans: number | undefined;

  constructor(address: Address) {
    this.#address = address;
    // SQLite's own wait for a lock would block the thread, and the holder may be another step on this very thread.
    this.#db = new Database(address.target, { timeout: 0 }).defaultSafeIntegers();
  }

  get usable(): boolean {
    return this.#db.open;
  }

  get inTransaction(): boolean {
    return this.#db.inTransaction;
  }

  open(purpose: 'read' | 'write'): Promise<void> {
    return this.#run(() => {
      const isNew = this.#db.pragma('page_count', { simple: true }) === 0n;
      if (purpose === 'read') this.#db.pragma('query_only = ON');
      // An existing file keeps the journal mode that its owner chose.
      else if (isNew) this.#db.pragma('journal_mode = WAL');
      this.#db.pragma('synchronous = FULL');
    });
  }

  async begin(): Promise<void> {
    await this.#run(() => this.#prepare('BEGIN IMMEDIATE').run());
  }

  async commit(): Promise<void> {
    try {
      await this.#run(() => this.#prepare('COMMIT').run());
    } catch (error) {
      if (error instanceof DataError) {
        await this.rollback();
        this.#orphans = this.#findOrphans().length;
      }
      throw error;
    }
  }

  async rollback(): Promise<void> {
    if (this.inTransaction) this.#db.exec('ROLLBACK');
  }

  query(text: string, given: readonly unknown[] = []): Promise<Result> {
    return this.#run(() => {
      const statement = this.#prepare(text);
      const values = toParameters(given, 'json').map(toSqlite);
      if (!statement.reader) return { columns: [], rows: [], changed: statement.run(values).changes };
      const rows = statement.raw().all(values);
      const columns = statement.columns().map(({ name, type }) => ({ name, decode: decoderFor(type) }));
      return { columns, rows, changed: statement.readonly ? 0 : rows.length };
    });
  }

  script(text: string): Promise<number> {
    const changes = (): number => Number(this.#prepare('SELECT total_changes()').pluck().get());
    return this.#run(() => {
      const before = changes();
      this.#db.exec(text);
      return changes() - before;
    });
  }

  async executeAll(statements: readonly Statement[]): Promise<number[]> {
    const counts: number[] = [];
    let prepared: Database.Statement | undefined;
    let preparedText: string | undefined;
    for (const { text, values, item } of statements) {
      if (text !== preparedText) prepared = this.#prepare(text);
      preparedText = text;
      try {
        counts.push((prepared as Database.Statement).run(...(values as Cell[])).changes);
      } catch (error) {
        throw translated(error, item);
      }
    }
    return counts;
  }

  /** SQLite cannot be asked about a transaction's own violations, and a search reads whole tables, so it is a last resort. */
  checkDeferred(): void {
    if (this.#orphans === undefined) return;
    const orphans = this.#findOrphans();
    const last = orphans.at(-1);
    if (!last || orphans.length <= this.#orphans) return;
    throw new DataError(`FOREIGN KEY constraint failed: a row of "${last.table}" refers to none of "${last.parent}".`);
  }

  describe(path: readonly string[]): Promise<Table | undefined> {
    return readTable(this, path);
  }

  async tableNames(): Promise<string[]> {
    const text = `SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY 1`;
    return (await this.query(text)).rows.flat() as string[];
  }

  async close(): Promise<void> {
    this.#db.close();
  }

  #findOrphans(): { table: string; parent: string }[] {
    const text = `SELECT k."table", k.parent FROM sqlite_schema s, pragma_foreign_key_check(s.name) k
      WHERE s.type = 'table' AND s.sql LIKE '%DEFERRED%'`;
    return this.#db.prepare<[], { table: string; parent: string }>(text).all();
  }

  #prepare(text: string): Database.Statement<unknown[], unknown[]> {
    let statement = this.#prepared.get(text);
    if (!statement) {
      if (this.#prepared.size >= MAX_PREPARED) this.#prepared.clear();
      statement = this.#db.prepare(text);
      this.#prepared.set(text, statement);
    }
    return statement;
  }

  /** Waits for a lock for as long as its holders keep committing, and for a while after that. */
  async #run<T>(work: () => T): Promise<T> {
    let version: string | undefined;
    let deadline = 0;
    for (;;) {
      try {
        return work();
      } catch (cause) {
        if (!(cause instanceof Database.SqliteError && cause.code.startsWith('SQLITE_BUSY'))) throw translated(cause);
        const now = this.#fileVersion();
        if (now !== version) [version, deadline] = [now, Date.now() + LOCK_WAIT_SECONDS * 1000];
        if (Date.now() > deadline) {
          throw new TransientError(
            `${this.#address.name} has been locked for ${LOCK_WAIT_SECONDS} s by another connection, such as a ` +
              'database tool with unsaved changes or a frozen run. End that program, then restart.',
            { cause },
          );
        }
        await sleep(1 + Math.random() * 10);
      }
    }
  }

  #fileVersion(): string {
    return ['', '-wal'].map((end) => statSync(this.#address.target + end, { throwIfNoEntry: false })?.mtimeMs).join();
  }
}

function translated(cause: unknown, itemIndex?: number): unknown {
  const refused = cause instanceof Database.SqliteError && errorKind(cause) === 'data';
  return refused ? new DataError(cause.message, { cause, itemIndex }) : cause;
}
