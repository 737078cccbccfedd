import { hash } from 'node:crypto';
import type { SqlTransaction } from '../define/database.ts';
import { FatalError } from '../define/errors.ts';
import { identityOf } from '../define/instance-key.ts';
import { ensureTable, statementsOf } from '../io/sql/statements.ts';
import { requireColumn } from '../io/sql/table.ts';
import type { Where } from './filter.ts';
import type { LoadContext } from './loading.ts';
import type { CommonParameters, SourceParameters, TargetParameters } from './parameters.ts';
import type { SourceTable } from './source-table.ts';
import type { Target } from './target.ts';

const OVERLAP = { seconds: 300, values: 1000 };

type Parameters = CommonParameters & SourceParameters & TargetParameters & { overlap?: number | undefined };

/** The column of an incremental copy. Its mark is a row of `batchyard_mark` in the target, which is a stored format. */
export class RisingColumn {
  readonly #source: SourceTable;
  readonly #quoted: string;
  readonly #isTime: boolean;
  readonly #overlap: number;
  /** Another filter or other columns are another copy, which begins with all rows. */
  readonly #id: string;

  constructor(source: SourceTable, name: string, parameters: Parameters) {
    const column = requireColumn(source.table, name);
    const family = source.fields.find((field) => field.name === column.name)?.family as string;
    this.#isTime =
      ['date', 'timestamp', 'instant'].includes(family) || (family === 'text' && source.brand === 'sqlite');
    if (!this.#isTime && !['integer', 'decimal', 'float'].includes(family))
      throw new FatalError(`An incremental copy needs a column of times or numbers, and "${name}" is ${column.type}.`);
    const { from, fromTable, toTable, where, columns, overlap } = parameters;
    this.#source = source;
    this.#quoted = source.dialect.quote(column.name);
    this.#overlap = overlap ?? (this.#isTime ? OVERLAP.seconds : OVERLAP.values);
    this.#id = hash('sha256', JSON.stringify([from, fromTable, toTable, where, columns, column.name]));
  }

  /** The mark is taken before the first row is read, so whatever changes during the run lies beyond it. */
  async bounds(target: Target): Promise<Pick<LoadContext, 'since' | 'mark'>> {
    const source = identityOf(this.#source.url);
    const last = await target.write(async (connection) => {
      const sql = statementsOf(connection);
      const table = await ensureTable(
        sql,
        target.dialect,
        'batchyard_mark',
        'id varchar(64) PRIMARY KEY, source varchar(64) NOT NULL, mark varchar(100) NOT NULL',
      );
      const [row] = await sql.query<{ source: string; mark: string }>(
        `SELECT source, mark FROM ${table} WHERE id = ${target.dialect.placeholder(0)}`,
        [this.#id],
      );
      // The connection's name may have been given to another database since.
      return row?.source === source ? row.mark : undefined;
    });
    const highest = await this.#highest();
    if (highest === null) return {};
    const mark = { source, value: String(highest) };
    const [then, now] = [last === undefined ? undefined : this.#numberOf(last), this.#numberOf(mark.value)];
    // A target that was emptied or made anew needs every row again.
    if (then === undefined || now === undefined || (await target.count(undefined, 1)) === 0) return { mark };
    const since = then - (this.#isTime ? BigInt(Math.ceil(this.#overlap * 1000)) : BigInt(this.#overlap) + 1n);
    // So does a source that was restored or replaced, whose new rows would lie below the mark.
    return now < since ? { mark } : { since: this.#textOf(since), mark };
  }

  /** A row without a value cannot say whether it has changed, so every run takes it. */
  narrow(where: Where, since: string | undefined): Where {
    if (since === undefined) return where;
    const bound = where.bind(this.#isTime ? since : BigInt(since));
    return where.and(
      `${this.#ordered(this.#quoted)} >= ${this.#ordered(bound)} OR ${this.#ordered(this.#quoted)} IS NULL`,
    );
  }

  async keep(tx: SqlTransaction, { mark }: LoadContext): Promise<void> {
    if (!mark) return;
    await tx.sql`DELETE FROM batchyard_mark WHERE id = ${this.#id}`;
    await tx.sql`INSERT INTO batchyard_mark (id, source, mark) VALUES (${this.#id}, ${mark.source}, ${mark.value})`;
  }

  #highest(): Promise<unknown> {
    const source = this.#source;
    const value = this.#ordered(this.#quoted);
    if (!this.#isTime) return source.aggregate(`max(${value})`, source.where());
    // One row that is dated in the future must not carry the mark past the changes that are yet to come.
    const [highest, now] =
      source.brand === 'sqlite'
        ? [`strftime('%Y-%m-%dT%H:%M:%f', max(${value}))`, "julianday('now')"]
        : [`max(${value})`, 'CURRENT_TIMESTAMP(6)'];
    return source.aggregate(highest, source.where().and(`${value} <= ${now}`));
  }

  /** SQLite keeps times as text, in spellings that sort differently. */
  #ordered(value: string): string {
    return this.#isTime && this.#source.brand === 'sqlite' ? `julianday(${value})` : value;
  }

  /** Milliseconds, or the whole part of a number. */
  #numberOf(mark: string): bigint | undefined {
    const value = this.#isTime ? Date.parse(mark.length === 10 || mark.endsWith('Z') ? mark : `${mark}Z`) : mark;
    const whole = /^(-?\d+)(\.\d+)?$/.exec(String(value))?.[1];
    return whole === undefined ? undefined : BigInt(whole);
  }

  #textOf(value: bigint): string {
    if (!this.#isTime) return String(value);
    const text = new Date(Number(value)).toISOString();
    return this.#source.brand === 'mysql' ? text.slice(0, -1) : text;
  }
}
