import type { Reader } from '../define/reader.ts';
import { KeysetReader } from '../io/keyset-reader.ts';
import type { Dialect } from '../io/sql/dialect.ts';
import { SqlSource } from '../io/sql/source.ts';
import { describeTable, findColumn, requireColumn, type Table } from '../io/sql/table.ts';
import type { Brand } from '../views/connection.ts';
import { type Field, fieldOf } from './column-types.ts';
import type { Connections } from './connections.ts';
import { Where } from './filter.ts';
import type { SourceParameters } from './parameters.ts';
import type { Choice, Row, Source } from './plan.ts';

/** The table that a built-in job reads. */
export class SourceTable implements Source {
  readonly name: string;
  readonly fields: Field[];
  readonly key: string[];
  readonly table: Table;
  readonly brand: Brand;
  readonly dialect: Dialect;
  readonly url: string;
  readonly #connections: Connections;
  readonly #parameters: SourceParameters;

  static async open(connections: Connections, parameters: SourceParameters): Promise<SourceTable> {
    const { from, fromTable } = parameters;
    const table = await connections.use(from, 'read', (connection) =>
      describeTable(connection, fromTable, `the connection "${from}"`),
    );
    return new SourceTable(connections, parameters, table);
  }

  private constructor(connections: Connections, parameters: SourceParameters, table: Table) {
    this.#connections = connections;
    this.#parameters = parameters;
    this.table = table;
    this.name = `"${table.name}"`;
    this.brand = connections.brand(parameters.from);
    this.dialect = connections.dialect(parameters.from);
    this.url = connections.url(parameters.from, 'read');
    this.fields = table.columns.map((column) => fieldOf(column, this.brand));
    this.key = parameters.key?.map((name) => requireColumn(table, name).name) ?? findKey(table);
  }

  /** The operator's filter, to which more conditions can be added. */
  where(): Where {
    return new Where(this.dialect, this.table, this.#parameters.where);
  }

  /** Its rows hold the chosen columns in their order, and then the rest of the key. */
  rows(chosen: Choice[], where: Where): SqlSource<Row> {
    const names = new Set([...chosen.map(({ source }) => source.name), ...this.key]);
    const query = `SELECT ${[...names].map(this.dialect.quote)} FROM ${this.table.sql} ${where}`;
    return new SqlSource({
      url: this.url,
      table: this.#parameters.fromTable,
      query,
      values: where.values,
      key: this.key,
    });
  }

  reader(chosen: Choice[], where: Where): Reader<Row> {
    return new KeysetReader(this.rows(chosen, where), undefined);
  }

  /** Throws unless the key tells the rows apart. */
  async checkKey(): Promise<void> {
    const rows = this.rows([], this.where());
    await rows
      .open()
      .then(() => rows.survey())
      .finally(() => rows.close());
  }

  /** The value of an aggregate, such as `count(*)`. */
  aggregate(expression: string, where: Where): Promise<unknown> {
    return this.#connections.use(this.#parameters.from, 'read', async (connection) => {
      const { columns, rows } = await connection.query(
        `SELECT ${expression} FROM ${this.table.sql} ${where}`,
        where.values,
      );
      const raw = rows[0]?.[0] ?? null;
      return raw === null ? null : (columns[0]?.decode?.(raw as never) ?? raw);
    });
  }
}

/** The reader checks a key in the data unless the catalogue proves it, so a guess can lose no row. */
function findKey(table: Table): string[] {
  const sure = table.uniqueKeys.find((key) => key.every((name) => !requireColumn(table, name).nullable));
  const guess = findColumn(table, 'id') ?? table.columns[0];
  return table.primaryKey ?? sure ?? table.uniqueKeys[0] ?? (guess ? [guess.name] : []);
}
