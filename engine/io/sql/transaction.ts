import type { SqlTransaction } from '../../define/database.ts';
import { errorKind } from '../../define/error-kind.ts';
import { DataError, FatalError } from '../../define/errors.ts';
import { type Connection, type Dialect, templateText } from './dialect.ts';
import { reason, syntaxFailure } from './errors.ts';
import { toRows } from './rows.ts';
import { underSavepoint } from './savepoints.ts';
import { refuseTransactionControl, transactionControlError } from './script-commands.ts';
import { queryObjects, statementsOf } from './statements.ts';
import type { Table } from './table.ts';
import { TableChange } from './table-change.ts';

export const RECOVERS = /^\s*ROLLBACK\b/i;
const CHANGES_TABLES = /\b(ALTER|CREATE|DROP|search_path|USE)\b/i;

export interface TableCache {
  get(name: string): Promise<Table>;
  clear(): void;
}

/**
 * A chunk's transaction as job code sees it. Statements run in the order of their calls, awaited or not. After one has
 * failed, the transaction is as PostgreSQL would leave it on every database: of no use until a savepoint is restored.
 */
export class Transaction implements SqlTransaction {
  readonly #connection: Connection;
  readonly #dialect: Dialect;
  readonly #tables: TableCache;
  #last: Promise<unknown> | undefined;
  #failure: { error: unknown } | undefined;
  #ended = false;

  constructor(connection: Connection, dialect: Dialect, tables: TableCache) {
    this.#connection = connection;
    this.#dialect = dialect;
    this.#tables = tables;
  }

  readonly sql = <Row>(parts: TemplateStringsArray, ...values: unknown[]): Promise<Row[]> => {
    if (!Array.isArray(parts)) throw new FatalError('Use tx.sql as a tag: tx.sql`SELECT 1`. For text, call tx.query.');
    return this.query(templateText(this.#dialect, parts), values);
  };

  readonly query = <Row>(text: string, values?: readonly unknown[]): Promise<Row[]> =>
    this.#statement(text, () => queryObjects<Row>(this.#connection, text, values));

  readonly execute = (text: string, values?: readonly unknown[]): Promise<number> =>
    this.#statement(text, () => statementsOf(this.#connection).execute(text, values));

  readonly insert = (name: string, rows: readonly object[]): Promise<void> =>
    this.#enqueue(async () => {
      const table = await this.#tables.get(name);
      try {
        await new TableChange(this.#dialect, table).apply(this.#connection, toRows(table, rows, false));
      } catch (error) {
        // The index counts these rows, which need not be the chunk's items.
        throw error instanceof DataError ? new DataError(error.message, { cause: error.cause }) : error;
      }
    });

  readonly savepoint = (work: () => Promise<void>): Promise<void> =>
    underSavepoint(
      async (statements) => {
        await this.#drain();
        if (!this.#connection.inTransaction && this.#connection.usable)
          throw new FatalError('The transaction has ended.');
        await this.#connection.script(statements.join('; '));
        if (statements[0]?.startsWith('ROLLBACK')) this.#failure = undefined;
      },
      async () => {
        await work();
        await this.settle();
        this.#connection.checkDeferred?.();
      },
      this.#dialect.checkDeferred,
    );

  /** Waits for statements that job code did not await, and throws if it let a failed one pass. */
  async settle(): Promise<void> {
    await this.#drain();
    if (this.#failure) throw swallowed(this.#failure.error);
  }

  /** Lets the running statement finish, and refuses all others. */
  async end(): Promise<void> {
    this.#ended = true;
    await this.#drain();
  }

  async #drain(): Promise<void> {
    while (this.#last) {
      const last = this.#last;
      await last;
      if (last === this.#last) this.#last = undefined;
    }
  }

  #statement<T>(text: string, run: () => Promise<T>): Promise<T> {
    return this.#enqueue(async () => {
      if (this.#dialect.opaqueText) refuseTransactionControl(text, this.#dialect.opaqueText);
      if (CHANGES_TABLES.test(text)) this.#tables.clear();
      const result = await run().catch((error: unknown) => {
        throw syntaxFailure(error, text) ?? error;
      });
      if (!this.#connection.inTransaction) throw transactionControlError('end the transaction');
      return result;
    }, RECOVERS.test(text));
  }

  #enqueue<T>(run: () => Promise<T>, recovers = false): Promise<T> {
    const result = Promise.resolve(this.#last).then(async () => {
      if (this.#ended) throw new FatalError('This transaction has ended. Await every statement before returning.');
      if (this.#failure && !(recovers && this.#connection.inTransaction)) throw swallowed(this.#failure.error);
      try {
        const value = await run();
        this.#failure = undefined;
        return value;
      } catch (error) {
        this.#failure = { error };
        throw error;
      }
    });
    this.#last = result.catch(() => {});
    return result;
  }
}

export function swallowed(cause: unknown): unknown {
  if (errorKind(cause) === 'transient') return cause;
  return new FatalError(
    `A statement failed, and the job caught the error or did not await it: ${reason(cause)}\n` +
      'Nothing of this chunk was committed. Let the error through, and give the step a skip limit to pass over such records.',
    { cause },
  );
}
