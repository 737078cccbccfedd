import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { errorKind } from '../../define/error-kind.ts';
import { FatalError } from '../../define/errors.ts';
import type { Batch, Origin } from '../../define/reader.ts';
import { toJson } from '../../define/saved.ts';
import { suggest } from '../../define/suggest.ts';
import { validator } from '../input/schema.ts';
import { validatedBatch } from '../input/validated-batch.ts';
import { type Key, type KeyRange, type KeysetSource, showKey } from '../keyset-reader.ts';
import { type Address, parseAddress } from './address.ts';
import type { Connection, Result, ResultColumn } from './dialect.ts';
import { reason, syntaxFailure } from './errors.ts';
import { catalogueProves, checkKeyInData, type Relation } from './key-check.ts';
import { fastObjectMaker } from './rows.ts';
import { describeTable, requireColumn, type Table, type TableName } from './table.ts';

/** Below this, counting is quick and an estimate may be far off. */
const ESTIMATE_FROM_ROWS = 100_000;

type Raw = unknown[];

/** With both, the `query` chooses rows and columns of the `table`, whose indexes then vouch for the key. */
interface SourceOptions {
  url: string | undefined;
  table?: TableName | undefined;
  query?: string | undefined;
  values?: readonly unknown[] | undefined;
  key?: string | readonly string[];
  schema?: z.ZodType | undefined;
}

/** The rows of a table or a query, on a connection of their own that holds nothing open between pages. */
export class SqlSource<Item> implements KeysetSource<Raw, Item> {
  readonly name: string;
  readonly revive: (record: unknown) => Item;
  readonly #address: Address;
  readonly #options: SourceOptions;
  #connection: Connection | undefined;
  #closed = false;
  #table: Table | undefined;
  #from = '';
  #columns: ResultColumn[] = [];
  #key: ResultColumn[] = [];
  #keyPlaces: number[] = [];
  #toObject: (raw: Raw) => unknown = (raw) => raw;

  constructor(options: SourceOptions) {
    this.#address = parseAddress(options.url);
    this.#options = options;
    this.name = options.table ? `table ${[options.table].flat().join('.')}` : 'the query';
    this.revive = validator(options.schema, 'column');
  }

  async open(): Promise<string[]> {
    const { table: name, query = '' } = this.#options;
    this.#table = name ? await describeTable(await this.#connect(), name, this.#address.name) : undefined;
    // The line break ends a comment on the query's last line.
    this.#from =
      this.#table && !query ? this.#table.sql : `(${query.trimEnd().replace(/;$/, '')}\n) AS batchyard_source`;
    this.#columns = (await this.#query(`SELECT * FROM ${this.#from} LIMIT 0`)).columns;
    this.#toObject = fastObjectMaker(this.#columns);
    const key = this.#keyNames(this.#table);
    this.#key = key.map((column) => this.#keyColumn(column));
    this.#keyPlaces = this.#key.map((column) => this.#columns.indexOf(column));
    return key;
  }

  async survey(): Promise<number> {
    const [table, key] = [this.#table, this.#key.map(({ name }) => name)];
    const { dialect } = this.#address;
    const relation: Relation = { name: this.name, from: this.#from, dialect, query: (text) => this.#query(text) };
    if (!table || !catalogueProves(table, key)) return checkKeyInData(relation, key);
    if (!this.#options.values?.length && (table.estimatedRows ?? 0) >= ESTIMATE_FROM_ROWS)
      return table.estimatedRows as number;
    return Number((await this.#query(`SELECT count(*) FROM ${this.#from}`)).rows[0]?.[0]);
  }

  /** The same page as lines of COPY's text format. Only for PostgreSQL. */
  lines(range: KeyRange, size: number, offset: number): Promise<string[]> {
    const { text, values } = this.#select(range, size, offset);
    return this.#ask(values, (connection, all) => connection.copyOut?.(text, all) as Promise<string[]>);
  }

  async page(range: KeyRange, size: number, offset: number): Promise<Raw[]> {
    const { after } = range;
    const { text, values } = this.#select(range, size, offset);
    const { rows } = await this.#query(text, values);
    if (after && rows[0] && isDeepStrictEqual(this.keyOf(rows[0]), after)) {
      throw new FatalError(`Cannot page ${this.name}: the row with ${showKey(after)} compares as greater than itself.`);
    }
    return rows;
  }

  keyOf(raw: Raw): Key {
    const values = this.#keyPlaces.map((place) => raw[place]);
    // A Buffer is a window on a larger block of memory, which would be saved with it.
    const plain = values.map((value) => (value instanceof Uint8Array ? new Uint8Array(value) : value));
    return Object.fromEntries(this.#key.map(({ name }, index) => [name, plain[index]]));
  }

  batchOf(rows: Raw[]): Omit<Batch<Item>, 'position'> {
    const toObject = this.#toObject;
    const item = this.#options.schema ? (raw: Raw) => this.revive(toObject(raw)) : (toObject as (raw: Raw) => Item);
    return validatedBatch(rows, item, (raw) => this.originOf(raw));
  }

  originOf(raw: Raw): Origin {
    const record = this.#toObject(raw);
    return { source: this.name, key: showKey(this.keyOf(raw)), content: JSON.stringify(toJson(record)), record };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#connection?.close();
  }

  #select({ after, upTo }: KeyRange, size: number, offset: number): { text: string; values: unknown[] } {
    const { quote } = this.#address.dialect;
    const names = (columns: ResultColumn[]): string => columns.map(({ name }) => quote(name)).join();
    const values: unknown[] = [];
    const bounds = [after && this.#compare('>', after, values), upTo && this.#compare('<=', upTo, values)];
    const where = bounds.filter(Boolean).join(' AND ') || '1 = 1';
    const order = `ORDER BY ${names(this.#key)} LIMIT ${size} OFFSET ${offset}`;
    return { text: `SELECT ${names(this.#columns)} FROM ${this.#from} WHERE ${where} ${order}`, values };
  }

  #keyNames(table: Table | undefined): string[] {
    const names = [this.#options.key ?? table?.primaryKey ?? []].flat();
    if (names.length > 0) return table ? names.map((name) => requireColumn(table, name).name) : names;
    throw new FatalError(
      `"${table?.name}" has no primary key. Give the reader a \`key\`: columns that tell its rows apart.`,
    );
  }

  #keyColumn(name: string): ResultColumn {
    const column = this.#columns.find((other) => other.name === name);
    if (column?.unordered)
      throw new FatalError(`"${name}" cannot be in a key: its type sorts in one way and compares in another.`);
    if (column) return column;
    const names = this.#columns.map((other) => other.name);
    throw new FatalError(`The key "${name}" is not among the columns of ${this.name}. ${suggest(name, names)}`);
  }

  /** A condition on the whole key. Its values are added to `values`. */
  #compare(operator: '>' | '<=', bound: Key, values: unknown[]): string {
    const { quote, placeholder, comparesRows } = this.#address.dialect;
    const bind = ({ name, cast }: ResultColumn): string => {
      const mark = placeholder((this.#options.values?.length ?? 0) + values.push(bound[name]) - 1);
      return cast?.(mark) ?? mark;
    };
    const key = this.#key;
    if (comparesRows) return `(${key.map(({ name }) => quote(name))}) ${operator} (${key.map(bind)})`;
    const cases = key.map((_, last) => {
      const deciding = last === key.length - 1 ? operator : operator[0];
      const parts = key
        .slice(0, last + 1)
        .map((column, at) => `${quote(column.name)} ${at < last ? '=' : deciding} ${bind(column)}`);
      return parts.join(' AND ');
    });
    return `(${cases.join(' OR ')})`;
  }

  async #connect(): Promise<Connection> {
    if (this.#connection?.usable) return this.#connection;
    await this.#connection?.close();
    this.#connection = await this.#address.dialect.connect(this.#address, 'read');
    // A page that was fetched ahead may get here after the step has ended.
    if (this.#closed) await this.#connection.close();
    return this.#connection;
  }

  #query(text: string, more: readonly unknown[] = []): Promise<Result> {
    return this.#ask(more, (connection, values) => connection.query(text, values));
  }

  async #ask<T>(more: readonly unknown[], send: (connection: Connection, values: unknown[]) => Promise<T>): Promise<T> {
    return send(await this.#connect(), [...(this.#options.values ?? []), ...more]).catch((cause: unknown) => {
      if (errorKind(cause) === 'transient') throw cause;
      const { query } = this.#options;
      throw (
        (query && syntaxFailure(cause, query)) ||
        new FatalError(`Cannot read ${this.name} in ${this.#address.name}: ${reason(cause)}`, { cause })
      );
    });
  }
}
