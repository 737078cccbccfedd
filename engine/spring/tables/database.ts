import { Semaphore, withTimeout } from 'async-mutex';
import { isRefusal, Refusal } from '../../views/refusal.ts';
import type { SpringSourceConfig } from '../../views/spring-config.ts';
import { type Clock, clockIn } from './clock.ts';
import {
  CONNECT_MS,
  type Connection,
  type Driver,
  MOST_CONNECTIONS,
  mysqlDriver,
  postgresDriver,
  STATEMENT_MS,
} from './driver.ts';

/** After a failure to connect, callers are refused at once for this long. */
const REST_MS = 3_000;

/** One transaction on Spring's tables. */
export interface Tables extends Pick<Connection, 'query'> {
  dialect: 'postgres' | 'mysql';
  version: 4 | 5 | 6;
  /** Goes before each table's name. */
  prefix: string;
  clock: Clock;
  config: SpringSourceConfig;
}

/** A Spring Batch database. It connects at first use, and whatever goes wrong there is an `unavailable` refusal. */
export class Database {
  readonly name: string;
  readonly config: SpringSourceConfig;
  /** Why the last use failed. */
  problem: string | null = null;
  readonly #dialect: Tables['dialect'];
  readonly #clock: Clock;
  readonly #turns = withTimeout(
    new Semaphore(MOST_CONNECTIONS),
    STATEMENT_MS,
    new Error('its connections are all busy'),
  );
  readonly #closing = new AbortController();
  #driver: Promise<Driver> | undefined;
  #version: Tables['version'] | undefined;
  #restsUntil = 0;

  constructor(name: string, config: SpringSourceConfig) {
    this.name = name;
    this.config = config;
    this.#dialect = /^postgres/i.test(config.url) ? 'postgres' : 'mysql';
    this.#clock = clockIn(config.timeZone);
  }

  read<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
    return this.#transact('READ ONLY', work);
  }

  /** Why nothing may be changed, or null if it may. */
  get readOnly(): string | null {
    return this.config.control ? null : `${this.name} is attached read-only. Its "control" setting changes that.`;
  }

  async change(work: (tables: Tables) => Promise<void>): Promise<void> {
    if (this.readOnly) throw new Refusal('forbidden', this.readOnly);
    await this.#transact('READ WRITE', work);
  }

  /** Does not wait for statements that are under way. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('the server is shutting down'));
    void (await this.#driver)?.end().catch(() => {});
  }

  async #transact<Result>(
    mode: 'READ ONLY' | 'READ WRITE',
    work: (tables: Tables) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.#turns.runExclusive(async () => {
        if (performance.now() < this.#restsUntil) throw new Refusal('unavailable', this.problem ?? '');
        const connection = await this.#begin(mode).catch((error) => {
          this.#restsUntil = performance.now() + REST_MS;
          throw this.#trouble(error);
        });
        const query: Tables['query'] = <Row>(text: string, values?: string[]) =>
          this.#within(2 * STATEMENT_MS, connection.query<Row>(text, values)).catch((error) =>
            Promise.reject(this.#trouble(error)),
          );
        try {
          const tables = {
            query,
            dialect: this.#dialect,
            prefix: this.config.tablePrefix,
            clock: this.#clock,
            config: this.config,
          };
          this.#version ??= await versionOf(tables);
          const result = await work({ ...tables, version: this.#version });
          await query('COMMIT');
          connection.release();
          this.problem = null;
          return result;
        } catch (error) {
          connection.destroy();
          throw error;
        }
      });
    } catch (error) {
      throw isRefusal(error) ? error : this.#trouble(error);
    }
  }

  async #begin(mode: 'READ ONLY' | 'READ WRITE'): Promise<Connection> {
    this.#closing.signal.throwIfAborted();
    this.#driver ??= (this.#dialect === 'postgres' ? postgresDriver : mysqlDriver)(this.config.url);
    const connection = await (await this.#driver).connect();
    try {
      await this.#within(CONNECT_MS, connection.begin(mode));
      return connection;
    } catch (error) {
      connection.destroy();
      throw error;
    }
  }

  #within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
    const { signal } = this.#closing;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      const timer = setTimeout(() => reject(new Error(`no answer in ${ms / 1000} s`)), ms);
      signal.addEventListener('abort', abort);
      work.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        signal.removeEventListener('abort', abort);
      });
    });
  }

  #trouble(error: unknown): Refusal {
    const { message, code } = error as NodeJS.ErrnoException;
    const noTables = code === '42P01' || code === 'ER_NO_SUCH_TABLE';
    const advice = noTables ? ` Check the database in its URL, and the table prefix "${this.config.tablePrefix}".` : '';
    // It may have been migrated to another version.
    this.#version = undefined;
    this.problem = `The Spring Batch source ${this.name} cannot be used: ${message || code}.${advice}`;
    return new Refusal('unavailable', this.problem);
  }
}

/** The schema of a prefix, as SQL, and the prefix without it. */
export function splitPrefix({ prefix, dialect }: Pick<Tables, 'prefix' | 'dialect'>): [schema: string, bare: string] {
  const [bare = '', schema] = prefix.split('.').reverse();
  return [schema ? `'${schema}'` : dialect === 'mysql' ? 'DATABASE()' : 'current_schema()', bare];
}

async function versionOf(tables: Omit<Tables, 'version'>): Promise<Tables['version']> {
  const { query, prefix, dialect } = tables;
  const [columns] = await query<object>(
    `SELECT p.* FROM (SELECT 1 AS one) x LEFT JOIN ${prefix}JOB_EXECUTION_PARAMS p ON 1 = 0`,
  );
  if (Object.keys(columns ?? {}).some((name) => name.toUpperCase() === 'KEY_NAME')) return 4;
  const [schema, bare] = splitPrefix(tables);
  const renamed = await query(
    dialect === 'postgres'
      ? `SELECT 1 WHERE to_regclass('${prefix}JOB_INSTANCE_SEQ') IS NOT NULL`
      : `SELECT 1 FROM information_schema.tables WHERE table_schema = ${schema} AND table_name = '${bare}JOB_INSTANCE_SEQ'`,
  );
  return renamed.length > 0 ? 6 : 5;
}
