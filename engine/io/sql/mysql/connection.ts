import { randomUUID } from 'node:crypto';
import mysql from 'mysql2';
import { DataError, FatalError } from '../../../define/errors.ts';
import type { Address } from '../address.ts';
import type { Connection, Result, Statement } from '../dialect.ts';
import { CONNECT_SECONDS, connectionFailure, connectionLost } from '../errors.ts';
import { toParameters } from '../rows.ts';
import { COMMIT_BY_DDL, transactionControlError } from '../script-commands.ts';
import type { Rows, Table } from '../table.ts';
import { bulkStatements, withLiterals } from './bulk.ts';
import { IGNORES_ROLLBACK, INCOMPLETE_ROLLBACK, readTable } from './catalogue.ts';
import { resultColumn, toParameter } from './values.ts';

/** Strict mode refuses what would be cut short. UTC is the only zone in which every TIMESTAMP has a text of its own. */
const SESSION = `SET SESSION autocommit = 1, time_zone = '+00:00', sql_mode = regexp_replace(
  concat(@@sql_mode, ',NO_AUTO_VALUE_ON_ZERO,STRICT_ALL_TABLES'),
  'NO_BACKSLASH_ESCAPES|EMPTY_STRING_IS_NULL', 'STRICT_ALL_TABLES')`;

/** Truncated data, no default, a wrong value, a view's check option, and the CHECK errors of MySQL and MariaDB. */
const DATA_ERRORS = [1265, 1364, 1366, 1369, 3819, 4025];
const DATA_STATES = /^(2[23]...|45000)$/;
/** Shutdown, and a killed connection. */
const ENDS_SESSION = [1053, 1927, 4031];
const NOT_ALLOWED_IN_XA = 1399;
const BATCH_CHARACTERS = 1 << 18;

type Failure = mysql.QueryError & { sqlMessage?: string };

export async function connectMysql(address: Address): Promise<Connection> {
  let connection: MysqlConnection | undefined;
  try {
    connection = new MysqlConnection(address);
    await connection.open();
    return connection;
  } catch (error) {
    await connection?.close();
    throw connectionFailure(address, error);
  }
}

/**
 * Its transactions are XA transactions that commit in one phase. Unlike ordinary ones, they refuse a COMMIT in a
 * procedure and every statement that commits by itself, such as CREATE TABLE and TRUNCATE.
 */
class MysqlConnection implements Connection {
  usable = true;
  readonly pipelines = false;
  readonly #address: Address;
  readonly #driver: mysql.Connection;
  #xid: string | undefined;
  #maxPacketBytes = Number.POSITIVE_INFINITY;

  constructor(address: Address) {
    this.#address = address;
    this.#driver = mysql
      .createConnection({
        uri: address.target,
        charset: 'utf8mb4',
        connectTimeout: CONNECT_SECONDS * 1000,
        keepAliveInitialDelay: 10_000,
        multipleStatements: true,
        maxPreparedStatements: 200,
        rowsAsArray: true,
        dateStrings: true,
        jsonStrings: true,
        supportBigNumbers: true,
        bigNumberStrings: true,
      })
      .on('error', () => {
        this.usable = false;
      });
  }

  get inTransaction(): boolean {
    return this.#xid !== undefined;
  }

  async open(): Promise<void> {
    await this.#driver.promise().connect();
    await this.script(SESSION);
    const [limit, database] = (await this.query('SELECT @@max_allowed_packet, database()')).rows[0] ?? [];
    if (database === null) throw new FatalError('The URL names no database.');
    this.#maxPacketBytes = Number(limit);
  }

  async begin(): Promise<void> {
    const xid = `'${randomUUID()}'`;
    await this.script(`XA START ${xid}`);
    this.#xid = xid;
  }

  async commit(): Promise<void> {
    await this.script(`XA END ${this.#xid}; XA COMMIT ${this.#xid} ONE PHASE`);
    this.#xid = undefined;
  }

  async rollback(): Promise<void> {
    // After a deadlock the transaction has been ended for us.
    await this.script(`XA END ${this.#xid}`).catch(() => {});
    await this.script(`XA ROLLBACK ${this.#xid}`);
    this.#xid = undefined;
  }

  async query(text: string, values: readonly unknown[] = []): Promise<Result> {
    const parameters = toParameters(values, 'json').map((cell, index) => toParameter(cell, values[index]));
    const [result, fields] = await this.#driver
      .promise()
      .execute(text, parameters)
      .catch((error: Failure) => {
        throw this.#translated(error);
      });
    if (!Array.isArray(result)) return { columns: [], rows: [], changed: result.affectedRows };
    // A procedure gives a list of results.
    const [rows, columns] = Array.isArray(fields[0]) ? [result[0], fields[0]] : [result, fields];
    return { columns: (columns as mysql.FieldPacket[]).map(resultColumn), rows: rows as unknown[][], changed: 0 };
  }

  async script(text: string): Promise<number> {
    return (await this.#send(text, [])).reduce((sum, count) => sum + count, 0);
  }

  async executeAll(statements: readonly Statement[]): Promise<number[]> {
    const counts: number[] = [];
    for (let end = 0; end < statements.length; ) {
      const start = end;
      let text = '';
      while (end < statements.length && text.length < BATCH_CHARACTERS) {
        text += `${withLiterals(statements[end++] as Statement)};`;
      }
      counts.push(...(await this.#send(text, statements.slice(start, end))));
    }
    return counts;
  }

  bulk(table: Table, rows: Rows, key?: readonly string[]): Statement[] {
    return bulkStatements(table, rows, key, BATCH_CHARACTERS);
  }

  async fragileWrite(): Promise<string | undefined> {
    await this.script('SAVEPOINT batchyard_check; ROLLBACK TO SAVEPOINT batchyard_check');
    const [warnings] = await this.#driver
      .promise()
      .query('SHOW WARNINGS')
      .catch((error: Failure) => {
        throw this.#translated(error);
      });
    const incomplete = (warnings as unknown[][]).some(([, code]) => code === INCOMPLETE_ROLLBACK);
    return incomplete ? IGNORES_ROLLBACK : undefined;
  }

  describe(path: readonly string[]): Promise<Table | undefined> {
    return readTable(this, path);
  }

  async tableNames(): Promise<string[]> {
    return (await this.query('SHOW TABLES')).rows.flat() as string[];
  }

  async close(): Promise<void> {
    // A goodbye keeps "aborted connection" out of the server's log, but a dead server never answers one.
    if (this.usable) this.#driver.end(() => this.#driver.destroy());
    else this.#driver.destroy();
    this.usable = false;
  }

  /** Sends statements as one text. The results that came before an error tell which of `statements` failed. */
  #send(text: string, statements: readonly Statement[]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      if (!this.usable) throw connectionLost(this.#address);
      // The server hangs up on a packet that is too large, which would look like a transient fault for ever.
      if (text.length * 3 >= this.#maxPacketBytes && Buffer.byteLength(text) >= this.#maxPacketBytes) {
        throw new DataError(`The row is larger than the server's max_allowed_packet of ${this.#maxPacketBytes} bytes.`);
      }
      const counts: number[] = [];
      const fail = (error: Failure): void => {
        this.#driver.off('error', fail);
        reject(this.#translated(error, statements[counts.length]));
      };
      this.#driver.on('error', fail);
      this.#driver
        .query(text)
        .on('result', (result) => 'affectedRows' in result && counts.push(result.affectedRows))
        .on('error', fail)
        .on('end', () => {
          this.#driver.off('error', fail);
          resolve(counts);
        });
    });
  }

  #translated(cause: Failure, statement?: Statement): Error {
    const { errno = 0, sqlState = '', message } = cause;
    if (cause.fatal || ENDS_SESSION.includes(errno) || !this.usable) {
      this.usable = false;
      return connectionLost(this.#address, cause);
    }
    // The driver attaches the whole statement, with every row's values.
    Reflect.deleteProperty(cause, 'sql');
    if (errno === NOT_ALLOWED_IN_XA) {
      return transactionControlError(COMMIT_BY_DDL, cause);
    }
    const refusal = sqlState === '21000' ? statement?.refusal?.() : undefined;
    if (!refusal && !DATA_ERRORS.includes(errno) && !DATA_STATES.test(sqlState)) return cause;
    const offset = statement?.items === 1 ? 0 : Number(/ at row (\d+)$/.exec(message)?.[1]) - 1;
    const known = statement?.item !== undefined && offset < (statement.items ?? 0) && sqlState !== '45000';
    return new DataError(refusal?.message ?? message, {
      cause,
      itemIndex: known || statement?.items === 1 ? (statement.item ?? 0) + offset : undefined,
    });
  }
}
