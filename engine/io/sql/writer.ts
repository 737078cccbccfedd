import { z } from 'zod';
import type { Awaitable } from '../../define/awaitable.ts';
import { aFunction, checkOptions, DefinitionError, optionsOf } from '../../define/check-options.ts';
import type { SqlTransaction } from '../../define/database.ts';
import { DataError } from '../../define/errors.ts';
import type { Writer } from '../../define/writer.ts';
import { SqlDatabase } from './database.ts';
import type { Statement } from './dialect.ts';
import { refuseFragile } from './errors.ts';
import { FlightWindow } from './flight-window.ts';
import { toRows } from './rows.ts';
import { assertPlainData, stagedWriter, tryOut } from './staging.ts';
import { describeTable, NAMES, type Rows, requireColumn, type TableName } from './table.ts';
import { type ChangeOptions, TableChange } from './table-change.ts';

interface CommonOptions {
  /** `sqlite:PATH`, `postgres://…` or `mysql://…`. */
  url: string | undefined;
  /** With `at-end`, records are staged, and written in one transaction once the whole step has passed. */
  publish?: 'each-chunk' | 'at-end';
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

const COMMON = {
  url: z.string().optional(),
  publish: z.enum(['each-chunk', 'at-end']).optional(),
  exactlyOnce: z.boolean().optional(),
};

const TABLE_OPTIONS = optionsOf({
  ...COMMON,
  table: NAMES,
  mode: z.enum(['insert', 'upsert', 'update', 'delete']).optional(),
  key: NAMES.optional(),
  ifMissing: z.enum(['refuse', 'ignore']).optional(),
  round: z.boolean().optional(),
}).refine(({ key, mode = 'insert' }) => key === undefined || mode !== 'insert', {
  error: "A `key` needs a `mode`: 'upsert', 'update' or 'delete'.",
});

const STATEMENT_OPTIONS = optionsOf({ ...COMMON, write: aFunction });

/** Writes each item exactly once: as a row of `table`, or through the statements of `write`. */
export function sqlWriter<Item extends object>(options: SqlTableWriterOptions): SqlWriter<Item>;
export function sqlWriter<Item>(options: SqlStatementWriterOptions<Item>): SqlWriter<Item>;
export function sqlWriter(options: SqlTableWriterOptions | SqlStatementWriterOptions<object>): SqlWriter<object> {
  if (options?.table && options.write) throw new DefinitionError('sqlWriter takes a `table` or `write`, not both.');
  checkOptions(options?.write ? STATEMENT_OPTIONS : TABLE_OPTIONS, options, 'sqlWriter');
  const database = new SqlDatabase(options.url);
  const writer = options.write ? statementWriter(database, options) : tableWriter(database, options);
  return Object.assign(writer, { database, repeats: options.exactlyOnce === false });
}

function tableWriter(database: SqlDatabase, options: SqlTableWriterOptions): SqlWriter<object> {
  const { round = false, mode = 'insert' } = options;
  let change: TableChange;
  /** Only where chunks can be sent without waiting for the answer. */
  let window: FlightWindow | undefined;

  const open = async (): Promise<void> => {
    const table = await describeTable(database.connection, options.table, database.name);
    if (options.exactlyOnce !== false) refuseFragile(table.fragile);
    change = new TableChange(database.address.dialect, table, options);
    if (database.connection.pipelines && !change.countsRows) window = await FlightWindow.measure(database.connection);
  };
  const apply = (rows: Rows): Promise<void> => change.apply(database.connection, rows);
  const write = async (items: object[]): Promise<void> => apply(toRows(change.table, items, round));
  const plan = (items: object[]): Statement[] => {
    const statements = change.plan(database.connection, toRows(change.table, items, round));
    window?.fit(statements);
    return statements;
  };

  if (options.publish === 'at-end') {
    return stagedWriter<object, { names: string[]; cells: Rows['cells'] }>(database, {
      open,
      async pack(items) {
        const rows = toRows(change.table, items, round);
        // What a trigger or a change of existing rows does may depend on rows that are only staged so far.
        if (mode === 'insert' && !change.table.hasTriggers) await tryOut(database, () => apply(rows));
        return { names: rows.columns.map(({ name }) => name), cells: rows.cells };
      },
      write: ({ names, cells }) => apply({ columns: names.map((name) => requireColumn(change.table, name)), cells }),
    });
  }

  return {
    open,
    write,
    get chunksInFlight() {
      return window?.chunks ?? 1;
    },
    async commit(items, { seq, state }) {
      if (!window) return database.transaction(seq, () => write(items).then(() => state));
      // The cells are made again for an error, so that they need not be kept while the chunk travels.
      await database.commitAtOnce(seq, state, plan(items)).catch((error: unknown) => {
        throw error instanceof DataError ? change.explain(error, toRows(change.table, items, round)) : error;
      });
    },
  };
}

function statementWriter<Item>(database: SqlDatabase, options: SqlStatementWriterOptions<Item>): SqlWriter<Item> {
  const write = async (items: Item[]): Promise<void> => {
    await options.write(items, database.current);
    await database.current.settle();
    if (options.exactlyOnce !== false) refuseFragile(await database.connection.fragileWrite?.());
  };
  return options.publish === 'at-end' ? stagedWriter(database, { pack: assertPlainData, write }) : { write };
}
