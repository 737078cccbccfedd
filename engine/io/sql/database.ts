import type {
  CheckpointClaim,
  OpenTransaction,
  SqlTransaction,
  StoredCheckpoint,
  TargetDatabase,
} from '../../define/database.ts';
import { FatalError } from '../../define/errors.ts';
import { type Address, parseAddress } from './address.ts';
import { CheckpointRow } from './checkpoint-row.ts';
import type { Connection, Statement, Statements } from './dialect.ts';
import { connectionLost } from './errors.ts';
import { leaveSpare, takeSpare } from './spare-connections.ts';
import { statementsOf } from './statements.ts';
import { describeTable, type Table } from './table.ts';
import { type TableCache, Transaction } from './transaction.ts';

/** The database at `url` as the target of a step. It connects when it is claimed. */
export function openDatabase(url: string | undefined): TargetDatabase {
  return new SqlDatabase(url);
}

/** What the writers of one step have in common when they write to one database. */
interface Shared {
  members: number;
  tables: Map<string, Table>;
  connection?: Connection;
  row?: CheckpointRow;
  transaction?: Transaction;
}

export class SqlDatabase implements TargetDatabase {
  readonly address: Address;
  #shared: Shared = { members: 1, tables: new Map() };
  #member = 0;

  constructor(url: string | undefined) {
    this.address = parseAddress(url);
  }

  get name(): string {
    return this.address.name;
  }

  /** Tells apart the writers that share a transaction, in the same way on every attempt. */
  get member(): number {
    return this.#member;
  }

  get connection(): Connection {
    const { connection } = this.#shared;
    if (!connection) throw new FatalError(`${this.name} must be claimed before it is used.`);
    if (!connection.usable) throw connectionLost(this.address);
    return connection;
  }

  join(other: TargetDatabase<unknown>): boolean {
    if (!(other instanceof SqlDatabase) || other.address.target !== this.address.target) return false;
    if (other.#shared !== this.#shared) {
      other.#shared = this.#shared;
      other.#member = this.#shared.members++;
    }
    return true;
  }

  async claim(claim: CheckpointClaim): Promise<StoredCheckpoint | undefined> {
    const sql = await this.#connect();
    this.#shared.row = undefined;
    const claimed = await CheckpointRow.claim(
      { dialect: this.address.dialect, sql, transact: (work) => this.#transact(work) },
      claim,
    );
    this.#shared.row = claimed?.row;
    return claimed?.stored;
  }

  async transaction(seq: number, work: (open: OpenTransaction<SqlTransaction>) => Promise<string>): Promise<void> {
    const tx = new Transaction(this.connection, this.address.dialect, this.#tables);
    this.#shared.transaction = tx;
    await this.#transact((sql) =>
      this.#row.advance(sql, seq, async () => {
        try {
          const state = await work({ tx, savepoint: tx.savepoint });
          await tx.settle();
          return state;
        } finally {
          await tx.end();
        }
      }),
    );
  }

  /** Commits `statements` with the checkpoint in one round trip. Only for a connection that `pipelines`. */
  commitAtOnce(seq: number, state: string, statements: readonly Statement[]): Promise<number[]> {
    return this.connection.executeAll([...this.#row.advanceAhead(seq, state), ...statements]);
  }

  /** The transaction that is open, or was last. */
  get current(): Transaction {
    if (!this.#shared.transaction) throw new FatalError(`No transaction is open in ${this.name}.`);
    return this.#shared.transaction;
  }

  async release(): Promise<void> {
    await this.#shared.row?.release(await this.#connect());
  }

  async close(handOn = false): Promise<void> {
    const { connection } = this.#shared;
    if (!handOn || !connection) return connection?.close();
    this.#shared.connection = undefined;
    await leaveSpare(this.address, connection);
  }

  get #row(): CheckpointRow {
    if (!this.#shared.row) throw new FatalError(`This attempt holds no checkpoint in ${this.name}.`);
    return this.#shared.row;
  }

  readonly #tables: TableCache = {
    get: async (name) => {
      const table = this.#shared.tables.get(name) ?? (await describeTable(this.connection, name, this.name));
      this.#shared.tables.set(name, table);
      return table;
    },
    clear: () => this.#shared.tables.clear(),
  };

  async #connect(): Promise<Statements> {
    // A connection may have died unnoticed. The question also waits for the chunks that are still in flight.
    const alive = await this.#shared.connection?.query('SELECT 1').catch(() => undefined);
    if (!alive) {
      await this.close();
      this.#shared.connection =
        (await takeSpare(this.address)) ?? (await this.address.dialect.connect(this.address, 'write'));
    }
    return statementsOf(this.connection);
  }

  async #transact<T>(work: (sql: Statements) => Promise<T>): Promise<T> {
    const { connection } = this;
    await connection.begin();
    try {
      const result = await work(statementsOf(connection));
      await connection.commit();
      return result;
    } catch (error) {
      this.#tables.clear();
      await connection.rollback().catch(() => connection.close());
      throw error;
    }
  }
}
