import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { FatalError, TransientError } from '../../define/errors.ts';
import { doubleQuote } from '../sql/dialect.ts';
import { type Event, Layout } from './event.ts';
import type { Link } from './link.ts';
import { parseLsn } from './position.ts';
import type { FeedTable } from './tables.ts';

type Key = Record<string, string>;

const WATCH_MS = 500;
const IN_THE_WAY = 'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';

/** The tables as they are at one place in the log. It ends by itself when it is old, or when DDL waits for its locks. */
export class Snapshot {
  readonly #link: Link;
  readonly #lifeMs: number;
  readonly #turns = new Mutex();
  #cursor: { table: FeedTable; layout?: Layout } | undefined;
  #endsAt = Number.POSITIVE_INFINITY;

  constructor(link: Link, lifeSeconds: number) {
    this.#link = link;
    this.#lifeMs = lifeSeconds * 1000;
  }

  /** Gives its place. Only the making of a slot ties a snapshot to one, so a slot is made for that instant. */
  async take(): Promise<bigint> {
    const slot = `batchyard_snapshot_${randomUUID().replaceAll('-', '')}`;
    await this.#link.query('BEGIN READ ONLY ISOLATION LEVEL REPEATABLE READ');
    const { rows } = await this.#link.query(`CREATE_REPLICATION_SLOT ${slot} TEMPORARY LOGICAL pgoutput USE_SNAPSHOT`);
    await this.#link.query(`SELECT pg_drop_replication_slot('${slot}')`);
    return parseLsn(rows[0]?.[1] as string);
  }

  /** The next rows in the order of the key, or nothing once it has ended. `after` counts when the table is a new one. */
  page(table: FeedTable, after: Key | undefined, limit: number): Promise<Event[] | undefined> {
    return this.#turns.runExclusive(async () => {
      if (performance.now() > this.#endsAt) return undefined;
      if (!this.#cursor) {
        this.#endsAt = performance.now() + this.#lifeMs;
        // A fault of the link shows in the next page.
        this.#watch().catch(() => {});
      }
      const cursor = this.#cursor?.table === table ? this.#cursor : await this.#begin(table, after);
      const { fields, rows } = await this.#link.query(`FETCH ${limit} FROM next_rows`);
      const columns = fields.map(({ name, dataTypeID }) => ({ name, type: dataTypeID, identifies: true }));
      cursor.layout ??= new Layout(table, columns);
      const { layout } = cursor;
      return rows.map((row) => ({ kind: 'insert', layout, committedAt: null, row }));
    });
  }

  /** Which of these keys sort up to `bound`. The database decides, since the order is that of its types and collations. */
  async upTo(table: FeedTable, bound: Key, keys: string[][]): Promise<boolean[]> {
    if (keys.length === 0) return [];
    const list = keys.map((key, index) => `(${index},${literals(table, key)})`);
    const { rows } = await this.#link.query(
      `SELECT (${table.key.map((_, place) => `k${place}`)}) <= (${boundOf(table, bound)})
        FROM (VALUES ${list}) keys(n, ${table.key.map((_, place) => `k${place}`)}) ORDER BY n`,
    );
    return rows.map(([answer]) => answer === 't');
  }

  /** Not left to `page`: every user of a table queues behind DDL that waits, and this job's writer may be one. */
  async #watch(): Promise<void> {
    while (this.#endsAt > 0) {
      await sleep(WATCH_MS, undefined, { ref: false });
      await this.#turns.runExclusive(async () => {
        if (performance.now() < this.#endsAt && (await this.#link.query(IN_THE_WAY)).rows.length === 0) return;
        this.#endsAt = 0;
        await this.#link.query('ROLLBACK');
      });
    }
  }

  async #begin(table: FeedTable, after: Key | undefined): Promise<{ table: FeedTable; layout?: Layout }> {
    await this.#link.query(`CLOSE ALL; LOCK ${table.from} IN ACCESS SHARE MODE`);
    // A table that was truncated or rewritten since the snapshot was taken would seem empty in it.
    const rewritten = await this.#link.query(
      `SELECT FROM pg_class WHERE oid IN (SELECT ${table.id}::oid UNION SELECT relid FROM pg_partition_tree(${table.id}))
        AND relfilenode <> pg_relation_filenode(oid)`,
    );
    if (rewritten.rows.length > 0) throw new TransientError(`"${table.name}" was rewritten as the snapshot began.`);
    const { rows } = await this.#link.query(
      `SELECT quote_ident(attname) FROM pg_attribute
        WHERE attrelid = ${table.id} AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum`,
    );
    const key = table.key.map(({ name }) => doubleQuote(name));
    const where = after ? `WHERE (${key}) > (${boundOf(table, after)})` : '';
    await this.#link.query(
      `DECLARE next_rows NO SCROLL CURSOR FOR SELECT ${rows} FROM ${table.from} ${where} ORDER BY ${key}`,
    );
    this.#cursor = { table };
    return this.#cursor;
  }
}

function literals(table: FeedTable, key: string[]): string {
  return table.key.map(({ cast }, place) => pg.escapeLiteral(key[place] as string) + cast).join();
}

function boundOf(table: FeedTable, bound: Key): string {
  const key = table.key.flatMap(({ name }) => bound[name] ?? []);
  if (key.length === table.key.length && key.length === Object.keys(bound).length) return literals(table, key);
  throw new FatalError(`The key of "${table.name}" has changed during its snapshot. Start the run over.`);
}
