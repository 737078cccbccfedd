import { setTimeout as sleep } from 'node:timers/promises';
import { errorKind } from '../../define/error-kind.ts';
import { FatalError, TransientError } from '../../define/errors.ts';
import { suggest } from '../../define/suggest.ts';
import { type Address, parseAddress } from '../sql/address.ts';
import { type Connection, doubleQuote } from '../sql/dialect.ts';
import { reason } from '../sql/errors.ts';
import { postgres } from '../sql/postgres/dialect.ts';
import { queryObjects } from '../sql/statements.ts';
import type { FeedTable } from './tables.ts';

/** A feed as its source knows it. */
export interface FeedSlot {
  /** Of its replication slot, and of its publication. */
  name: string;
  tables: string[];
  /** Whether a run is reading from it at this moment. */
  active: boolean;
  /** How much log the source keeps for it. */
  heldBytes: bigint | null;
  /** How much log has been written beyond what the feed has committed. */
  behindBytes: bigint | null;
}

export interface SlotState extends FeedSlot {
  /** Null while the slot is being made. */
  confirmed: string | null;
  lost: boolean;
  tableIds: string[];
}

const PREFIX = 'batchyard_feed_';
const POLL_MS = 50;
const RELEASE_TRIES = 200;
/** The slot is in use; or it, or the publication, was made by another attempt at the same moment. */
const CONTENDED = ['55006', '42710', '23505'];

const SLOTS = `
SELECT slot_name AS name, active, confirmed_flush_lsn AS confirmed, wal_status = 'lost' AS lost,
  (pg_current_wal_lsn() - restart_lsn)::int8 AS "heldBytes",
  (pg_current_wal_lsn() - confirmed_flush_lsn)::int8 AS "behindBytes",
  ARRAY(SELECT prrelid::regclass::text FROM pg_publication_rel WHERE prpubid = p.oid ORDER BY 1) AS tables,
  ARRAY(SELECT prrelid::text FROM pg_publication_rel WHERE prpubid = p.oid) AS "tableIds"
FROM pg_replication_slots LEFT JOIN pg_publication p ON pubname = slot_name
WHERE database = current_database() AND starts_with(slot_name, $1) ORDER BY 1`;

export function slotNameOf(checkpointId: string): string {
  return PREFIX + checkpointId.replaceAll('-', '');
}

export function sourceAddress(url: string | undefined): Address {
  const address = parseAddress(url);
  if (address.dialect === postgres) return address;
  throw new FatalError(`A change feed reads from PostgreSQL, and ${address.name} is another kind of database.`);
}

export function feedError(address: Address, cause: unknown): unknown {
  if (cause instanceof FatalError || errorKind(cause) === 'transient') return cause;
  const Failure = CONTENDED.includes(Object(cause).code) ? TransientError : FatalError;
  const hint = Object(cause).hint ? `. ${Object(cause).hint}` : '';
  return new Failure(`The change feed failed in ${address.name}: ${reason(cause)}${hint}`, { cause });
}

/** Connects for the time of `work`, or until `signal` aborts. */
export async function atSource<T>(
  address: Address,
  work: (connection: Connection) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const connection = await postgres.connect(address, 'read');
  const close = (): void => void connection.close();
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await work(connection);
  } catch (error) {
    throw feedError(address, error);
  } finally {
    signal?.removeEventListener('abort', close);
    await connection.close();
  }
}

export async function slotState(connection: Connection, name: string): Promise<SlotState | undefined> {
  return (await queryObjects<SlotState>(connection, SLOTS, [name]))[0];
}

export async function requireLogicalLog(connection: Connection): Promise<void> {
  const level = (await connection.query(`SELECT current_setting('wal_level')`)).rows[0]?.[0];
  if (level === 'logical') return;
  throw new FatalError(
    `A change feed needs wal_level = logical, and the source has ${level}. ` +
      'Run ALTER SYSTEM SET wal_level = logical, and restart the server.',
  );
}

/** Safe to repeat, also by an attempt that was given up for dead: it never replaces a slot. */
export async function makeSlot(connection: Connection, name: string, tables: FeedTable[]): Promise<void> {
  const published = await connection.query('SELECT 1 FROM pg_publication WHERE pubname = $1', [name]);
  const [publication, list] = [`PUBLICATION ${doubleQuote(name)}`, tables.map(({ from }) => from).join()];
  // The publication must be older than all that the slot decodes.
  await connection.script(
    published.rows.length > 0
      ? `ALTER ${publication} SET TABLE ${list}`
      : `CREATE ${publication} FOR TABLE ${list} WITH (publish_via_partition_root = true)`,
  );
  for (let slot = await slotState(connection, name); !slot?.confirmed; slot = await slotState(connection, name)) {
    if (slot) await sleep(POLL_MS);
    else await connection.query(`SELECT pg_create_logical_replication_slot($1, 'pgoutput')`, [name]);
  }
}

export async function dropSlot(connection: Connection, name: string): Promise<void> {
  const forSlot = (call: string): Promise<unknown> =>
    connection.query(`SELECT ${call} FROM pg_replication_slots WHERE slot_name = $1`, [name]);
  for (let tries = 1; await slotState(connection, name); tries++) {
    await forSlot('pg_terminate_backend(active_pid)');
    await forSlot('pg_drop_replication_slot(slot_name)').catch((error: unknown) => {
      if (tries === RELEASE_TRIES || !CONTENDED.includes(Object(error).code)) throw error;
      return sleep(POLL_MS);
    });
  }
  await connection.script(`DROP PUBLICATION IF EXISTS ${doubleQuote(name)}`);
}

/** The feeds on the database at `url`, running or not. */
export async function listChangeFeeds(url: string | undefined): Promise<FeedSlot[]> {
  const slots = await atSource(sourceAddress(url), (connection) =>
    queryObjects<SlotState>(connection, SLOTS, [PREFIX]),
  );
  return slots.map(({ confirmed: _confirmed, lost: _lost, tableIds: _ids, ...slot }) => slot);
}

/** Drops a feed's slot and publication, as abandoning its run does. A run that still follows it fails. */
export async function removeChangeFeed(url: string | undefined, name: string): Promise<void> {
  const address = sourceAddress(url);
  const names = (await listChangeFeeds(url)).map((slot) => slot.name);
  if (!names.includes(name)) {
    const advice = names.length > 0 ? suggest(name, names) : 'It has none.';
    throw new FatalError(`There is no change feed "${name}" in ${address.name}. ${advice}`);
  }
  await atSource(address, (connection) => dropSlot(connection, name));
}
