import type { Awaitable } from '../../define/awaitable.ts';
import type { SqlTransaction } from '../../define/database.ts';
import { FatalError } from '../../define/errors.ts';
import type { Writer } from '../../define/writer.ts';
import { SqlDatabase } from './database.ts';
import { toRows } from './rows.ts';
import { describeTable, type TableName } from './table.ts';
import { type ChangeOptions, TableChange } from './table-change.ts';

/** Enough to keep the server busy while the next chunks are read, and few enough to cost little memory. */
const CHUNKS_IN_FLIGHT = 4;

interface CommonOptions {
  /** `sqlite:PATH`, `postgres://…` or `mysql://…`. */
  url: string | undefined;
  /** Set to `false` to write to a table that cannot keep that promise, such as an UNLOGGED or a MyISAM one. */
  exactlyOnce?: boolean;
}

export interface SqlTableWriterOptions extends CommonOptions, ChangeOptions {
  table: TableName;
  /** Lets the database round a value that has more digits than its column keeps. Otherwise the record is refused. */
  round?: boolean;
  write?: undefined;
}

export interface SqlStatementWriterOptions<Item> extends CommonOptions {
  /** Runs in the transaction that commits the checkpoint. It may be called again for items that were rolled back. */
  write(items: Item[], tx: SqlTransaction): Awaitable<unknown>;
  table?: undefined;
}

export type SqlWriter<Item> = Writer<Item, unknown, SqlTransaction>;

/** Writes each item exactly once: as a row of `table`, or through the statements of `write`. */
export function sqlWriter<Item extends object>(options: SqlTableWriterOptions): SqlWriter<Item>;
export function sqlWriter<Item>(options: SqlStatementWriterOptions<Item>): SqlWriter<Item>;
export function sqlWriter(options: SqlTableWriterOptions | SqlStatementWriterOptions<object>): SqlWriter<object> {
  if ((options.table === undefined) === (options.write === undefined)) {
    throw new FatalError('sqlWriter needs either a `table` or a `write` function.');
  }
  const database = new SqlDatabase(options.url);
  return options.write ? statementWriter(database, options) : tableWriter(database, options);
}

function tableWriter(database: SqlDatabase, options: SqlTableWriterOptions): SqlWriter<object> {
  const { round = false, exactlyOnce = true } = options;
  let change: TableChange;
  let pipelines = false;
  const write = async (items: object[]): Promise<void> =>
    change.apply(database.connection, toRows(change.table, items, round));

  return {
    database,
    repeats: !exactlyOnce,
    get chunksInFlight() {
      return pipelines ? CHUNKS_IN_FLIGHT : 1;
    },
    async open() {
      const table = await describeTable(database.connection, options.table, database.name);
      if (exactlyOnce) refuseFragile(table.fragile);
      change = new TableChange(database.address.dialect, table, options);
      pipelines = database.connection.pipelines && !change.countsRows;
    },
    write,
    async commit(items, { seq, state }) {
      if (!pipelines) return database.transaction(seq, () => write(items).then(() => state));
      const rows = toRows(change.table, items, round);
      await database.commitAtOnce(seq, state, change.plan(database.connection, rows)).catch((error: unknown) => {
        throw change.explain(error, rows);
      });
    },
  };
}

function statementWriter<Item>(database: SqlDatabase, options: SqlStatementWriterOptions<Item>): SqlWriter<Item> {
  const { exactlyOnce = true } = options;
  return {
    database,
    repeats: !exactlyOnce,
    async write(items, { tx }) {
      await options.write(items, tx);
      await database.settle();
      if (exactlyOnce) refuseFragile(await database.connection.fragileWrite?.());
    },
  };
}

function refuseFragile(reason: string | undefined): void {
  if (!reason) return;
  throw new FatalError(
    `Records cannot be written exactly once, because ${reason}. ` +
      'Change the table, or give the writer `exactlyOnce: false` to accept that records may be lost or doubled.',
  );
}
