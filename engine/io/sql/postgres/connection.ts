import pg from 'pg';
import { errorKind } from '../../../define/error-kind.ts';
import { DataError, FatalError } from '../../../define/errors.ts';
import type { Address } from '../address.ts';
import { type Connection, doubleQuote, type Result, type Statement } from '../dialect.ts';
import { connectionLost } from '../errors.ts';
import { toParameters } from '../rows.ts';
import { queryObjects } from '../statements.ts';
import type { Rows, Table } from '../table.ts';
import { FRAGILE_WRITE, readTable, TABLE_NAMES } from './catalogue.ts';
import { closeClient, connectClient, isRefusal, newClient } from './client.ts';
import { copyStatements } from './copy.ts';
import { decoderFor } from './decode.ts';
import { Exchange, PreparedNames, type Reply, type Request } from './exchange.ts';
import { parseRowsQuickly } from './row-parser.ts';
import { upsertStatements } from './upsert.ts';

/** A row too large for a page or an index. */
const LIMIT_EXCEEDED = '54000';

/** Settings that exact values and durable commits rest on: the name, the values that will do, and one to set. */
const NEEDED_SETTINGS: [name: string, fine: RegExp, value: string][] = [
  ['DateStyle', /^ISO/, 'ISO'],
  ['bytea_output', /^hex$/, 'hex'],
  ['extra_float_digits', /^[1-3]$/, '3'],
  ['standard_conforming_strings', /^on$/, 'on'],
  ['synchronous_commit', /^(?!off$)/, 'local'],
];

export function connectPostgres(address: Address): Promise<Connection> {
  return connectClient(address, async () => {
    const connection = new PostgresConnection(address);
    await connection.open().catch(async (error: unknown) => {
      await connection.close();
      throw error;
    });
    return connection;
  });
}

class PostgresConnection implements Connection {
  usable = true;
  inTransaction = false;
  /** Only without a pooler in between, which may hand each transaction to another backend. */
  pipelines = false;
  readonly #address: Address;
  readonly #client: pg.Client;
  #names = new PreparedNames();
  /** Goes ahead of every transaction, since a pooler keeps no session's settings. */
  #settings: Statement[] = [];
  #hasUnloggedTables = false;

  constructor(address: Address) {
    this.#address = address;
    this.#client = newClient(address).on('error', () => {
      this.usable = false;
    });
    parseRowsQuickly(this.#client);
  }

  async open(): Promise<void> {
    await this.#client.connect();
    await this.#inspect();
  }

  async reset(): Promise<void> {
    await this.#run({ script: 'DISCARD ALL' });
    this.#names = new PreparedNames();
    this.#settings = [];
    await this.#inspect();
  }

  async #inspect(): Promise<void> {
    const { rows } = await this.query(
      `SELECT pg_backend_pid(), EXISTS (SELECT FROM pg_class WHERE relpersistence = 'u'),
        ${NEEDED_SETTINGS.map(([name]) => `current_setting('${name}')`)}`,
    );
    const [pid, unlogged, ...current] = rows[0] as string[];
    this.pipelines = Number(pid) === Reflect.get(this.#client, 'processID');
    Object.assign(this.#client, { pipeline: this.pipelines });
    this.#hasUnloggedTables = unlogged === 't';

    const changes = NEEDED_SETTINGS.filter(([, fine], index) => !fine.test(current[index] ?? '')).map(
      ([name, , value]) => `set_config('${name}', '${value}', true)`,
    );
    // Prisma's URLs name their schema in this way.
    const schema = new URLSearchParams(this.#address.target.split('?')[1]).get('schema');
    if (schema) changes.push(`set_config('search_path', ${pg.escapeLiteral(doubleQuote(schema))}, true)`);
    if (changes.length > 0) this.#settings = [{ text: `SELECT ${changes}`, values: [] }];
  }

  async begin(): Promise<void> {
    await this.#run({ script: ['BEGIN', ...this.#settings.map(({ text }) => text)].join('; ') });
  }

  async commit(): Promise<void> {
    await this.#run({ script: 'COMMIT' });
  }

  async rollback(): Promise<void> {
    await this.#run({ script: 'ROLLBACK' });
  }

  async query(text: string, values: readonly unknown[] = []): Promise<Result> {
    const statements = this.#withSettings([{ text, values: toParameters(values, 'array') }]);
    const { fields, rows, counts } = await this.#run({ statements, describe: true });
    const columns = fields.map(({ name, dataTypeID }) => ({ name, decode: decoderFor(dataTypeID) }));
    return { columns, rows, changed: counts.at(-1) ?? 0 };
  }

  async copyOut(text: string, values: readonly unknown[]): Promise<string[]> {
    // COPY takes no parameters. Like them, a quoted literal gets its type from where it stands.
    const cells = toParameters(values, 'array');
    const select = text.replace(/"[^"]*"|\$(\d+)/g, (token, place) =>
      place ? pg.escapeLiteral(String(cells[place - 1])) : token,
    );
    const statements = this.#withSettings([{ text: `COPY (${select}) TO STDOUT`, values: [] }]);
    return (await this.#run({ script: statements.map((statement) => statement.text).join('; ') })).lines;
  }

  async script(text: string): Promise<number> {
    const script = this.#withSettings([{ text, values: [] }]).map((statement) => statement.text);
    const { counts } = await this.#run({ script: script.join('; ') });
    return counts.reduce((sum, count) => sum + count, 0);
  }

  async executeAll(given: readonly Statement[]): Promise<number[]> {
    const [first] = given;
    if (!first) return [];
    if (first.data && !this.pipelines) return (await this.#run({ script: first.text, data: first.data }, given)).counts;
    const statements = this.#withSettings(given);
    const { counts } = await this.#run({ statements, names: this.pipelines ? this.#names : undefined }, statements);
    return counts.slice(-given.length);
  }

  bulk(table: Table, rows: Rows, key?: readonly string[]): Statement[] | undefined {
    return key ? upsertStatements(table, rows, key) : copyStatements(table, rows, this.pipelines);
  }

  async fragileWrite(): Promise<string | undefined> {
    if (!this.#hasUnloggedTables) return undefined;
    const [row] = await queryObjects<{ fragile: string }>(this, FRAGILE_WRITE);
    return row?.fragile;
  }

  describe(path: readonly string[]): Promise<Table | undefined> {
    return readTable(this, path);
  }

  async tableNames(): Promise<string[]> {
    return (await this.query(TABLE_NAMES)).rows.flat() as string[];
  }

  async close(): Promise<void> {
    this.usable = false;
    await closeClient(this.#client);
  }

  #withSettings(statements: readonly Statement[]): readonly Statement[] {
    return this.inTransaction || this.#settings.length === 0 ? statements : [...this.#settings, ...statements];
  }

  async #run(request: Request, blamed: readonly Statement[] = []): Promise<Reply> {
    const texts =
      'script' in request ? [request.script] : request.describe ? request.statements.map(({ text }) => text) : [];
    if (texts.some((text) => text.includes('\0'))) throw new FatalError('A statement cannot hold a NUL character.');
    const reply = await new Promise<Reply>((resolve) => this.#client.query(new Exchange(request, resolve)));
    const { error } = reply;
    if (!error) {
      this.inTransaction = this.#client.getTransactionStatus() !== 'I';
      return reply;
    }
    if (!isRefusal(error)) {
      this.usable = false;
      throw connectionLost(this.#address, error);
    }
    if (errorKind(error) !== 'data' && error.code !== LIMIT_EXCEEDED) throw error;
    const statement = blamed[reply.counts.length];
    throw statement?.refusal?.() ?? dataError(error, statement);
  }
}

function dataError(cause: pg.DatabaseError, statement: Statement | undefined): DataError {
  const [, line, column] = /^COPY .*?, line (\d+)(?:, column (.+?): )?/m.exec(cause.where ?? '') ?? [];
  const offset = statement?.items === 1 ? 0 : Number(line) - 1;
  const known = statement?.item !== undefined && offset < (statement.items ?? 0);
  const message = `${cause.message}${column ? ` (column "${column}")` : ''}${cause.detail ? `\n${cause.detail}` : ''}`;
  return new DataError(message, { cause, itemIndex: known ? (statement.item ?? 0) + offset : undefined });
}
