import { z } from 'zod';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';
import { FatalError } from '../../define/errors.ts';
import type { Log } from '../../define/log.ts';
import { showKey } from '../keyset-reader.ts';
import { SqlDatabase } from '../sql/database.ts';
import type { Statement } from '../sql/dialect.ts';
import { refuseFragile } from '../sql/errors.ts';
import { showValue } from '../sql/rows.ts';
import { describeTable, findColumn, NAMES, type TableName } from '../sql/table.ts';
import type { SqlWriter } from '../sql/writer.ts';
import type { Change } from './change.ts';
import { ChangeTable } from './change-table.ts';

export interface ChangeWriterOptions {
  /** `sqlite:PATH`, `postgres://…` or `mysql://…`. */
  url: string | undefined;
  /** The table to change, or a function of the source table's name. The default is the same name. */
  table?: TableName | ((source: string) => TableName);
  /** Lets the database round a value that has more digits than its column keeps. Otherwise the change is refused. */
  round?: boolean;
}

const CHUNKS_IN_FLIGHT = 4;
const KINDS = ['insert', 'update', 'delete', 'truncate'];

const OPTIONS = optionsOf({
  url: z.string().optional(),
  table: z.union([NAMES, aFunction]).optional(),
  round: z.boolean().optional(),
});

/** Applies each change of a feed exactly once, in order. */
export function changeWriter<Row = Record<string, unknown>>(options: ChangeWriterOptions): SqlWriter<Change<Row>> {
  checkOptions(OPTIONS, options, 'changeWriter');
  return new ChangeWriter(options) as SqlWriter<unknown>;
}

class ChangeWriter implements SqlWriter<Change> {
  readonly database: SqlDatabase;
  chunksInFlight = 1;
  readonly #options: ChangeWriterOptions;
  readonly #tables = new Map<string, ChangeTable>();
  #log: Log | undefined;
  #sent: Promise<unknown> = Promise.resolve();

  constructor(options: ChangeWriterOptions) {
    this.database = new SqlDatabase(options.url);
    this.#options = options;
  }

  open(_position: unknown, { log }: { log: Log }): void {
    this.#log = log;
    this.chunksInFlight = this.database.connection.pipelines ? CHUNKS_IN_FLIGHT : 1;
  }

  async write(changes: Change[]): Promise<void> {
    this.#noteMisses(changes, await this.database.connection.executeAll(await this.#plan(changes)));
  }

  async commit(changes: Change[], { seq, state }: { seq: number; state: string }): Promise<void> {
    if (!this.database.connection.pipelines)
      return this.database.transaction(seq, () => this.write(changes).then(() => state));
    // Planning may wait for the catalogue, and no later chunk may overtake this one meanwhile.
    const sent = this.#sent.then(
      async () => [this.database.commitAtOnce(seq, state, await this.#plan(changes))] as const,
    );
    this.#sent = sent.catch(() => {});
    const [counts] = await sent;
    this.#noteMisses(changes, (await counts).slice(-changes.length));
  }

  async #plan(changes: Change[]): Promise<Statement[]> {
    const byTable = new Map<string, number[]>();
    for (const [item, change] of changes.entries()) {
      if (!KINDS.includes(change?.kind)) throw new FatalError(`changeWriter takes changes, not ${showValue(change)}.`);
      if (!byTable.get(change.table)?.push(item)) byTable.set(change.table, [item]);
    }
    const onlyInserts = byTable.size === 1 && changes.every(({ kind }) => kind === 'insert');
    const statements: Statement[] = [];
    for (const [source, items] of byTable) {
      const target = await this.#tableFor(source, changes, items);
      const bulk = onlyInserts && this.database.connection.bulk?.(target.table, target.rowsOf(changes, items, 'row'));
      if (bulk) return bulk;
      target.plan(changes, items, statements);
    }
    return statements;
  }

  /** Looks again at a table that lacks a column, since someone may have added it. */
  async #tableFor(source: string, changes: Change[], items: number[]): Promise<ChangeTable> {
    const names = new Set<string>();
    for (const item of items) for (const name in (changes[item] as { row?: object }).row) names.add(name);
    const lacking = ({ table }: ChangeTable): string[] => [...names].filter((name) => !findColumn(table, name));
    const known = this.#tables.get(source);
    if (known && lacking(known).length === 0) return known;

    const { table: given = source, round = false } = this.#options;
    const { connection, name, address } = this.database;
    const table = await describeTable(connection, typeof given === 'function' ? given(source) : given, name);
    refuseFragile(table.fragile);
    const target = new ChangeTable(address.dialect, table, round);
    const [column] = lacking(target);
    if (column !== undefined) {
      throw new FatalError(
        `Changes to "${source}" have a column "${column}", and the table "${table.name}" in ${name} has none. ` +
          'Add it, with the default that it has in the source, and restart.',
      );
    }
    this.#tables.set(source, target);
    return target;
  }

  #noteMisses(changes: Change[], counts: number[]): void {
    const missed = changes.filter(({ kind }, item) => kind === 'update' && counts[item] === 0);
    const [first] = missed;
    if (first?.kind !== 'update') return;
    this.#log?.warn(
      `${missed.length} updates found no row in ${this.database.name}, the first with ${showKey(first.key)} ` +
        `of "${first.table}". Something else has deleted rows there, or their inserts were filtered or skipped.`,
    );
  }
}
