import { deserialize, serialize } from 'node:v8';
import type { Awaitable } from '../../define/awaitable.ts';
import type { SqlTransaction } from '../../define/database.ts';
import { errorKind } from '../../define/error-kind.ts';
import { DataError, FatalError } from '../../define/errors.ts';
import type { Writer } from '../../define/writer.ts';
import type { SqlDatabase } from './database.ts';
import { placeholders, type Statements } from './dialect.ts';
import { reason } from './errors.ts';
import { ensureTable, locateTable, statementsOf } from './statements.ts';

const TABLE = 'batchyard_staged';
/** Well below the smallest packet limit that a server is likely to have. */
const PIECE_BYTES = 1 << 19;
/** PostgreSQL looks for parents last, when every other rule has passed. */
const MISSING_PARENT = '23503';
const REPEATED_KEY = /^(23505|23P01|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)|ER_DUP_ENTRY)$/;

/** A writer in two halves: one for each chunk as it comes, and one for each chunk again at the end. */
export interface Stageable<Item, Packed> {
  open?(): Promise<void>;
  /** Gives plain data. */
  pack(items: Item[]): Awaitable<Packed>;
  write(packed: Packed): Promise<void>;
}

/**
 * Keeps a step's chunks in `batchyard_staged`, where they commit with the checkpoint, and writes them all in the
 * transaction that publishes. Since chunks are kept and not rows, any number of tables can follow from them. The
 * position counts the stored pieces.
 */
export function stagedWriter<Item, Packed>(
  database: SqlDatabase,
  inner: Stageable<Item, Packed>,
): Writer<Item, number, SqlTransaction> {
  const { dialect } = database.address;
  const marks = placeholders(dialect, 5);
  const where = `checkpoint_id = ${marks[0]} AND writer = ${marks[1]}`;
  const sql = (): Statements => statementsOf(database.connection);
  let table = TABLE;
  let owner: unknown[] = [];
  let pieces = 0;

  async function* takeChunks(checkpointId: string, count: number): AsyncGenerator<Packed> {
    const from = `FROM ${(await locateTable(sql(), dialect, TABLE)) ?? TABLE} WHERE ${where} AND piece = ${marks[2]}`;
    let parts: Uint8Array[] = [];
    for (let piece = 0; piece < count; piece++) {
      const key = [checkpointId, database.member, piece];
      const [row] = await sql().query<{ ends: number; data: Uint8Array }>(`SELECT ends, data ${from}`, key);
      if (!row) throw new FatalError(`Staged records are missing from ${TABLE}. Abandon this run and start anew.`);
      await sql().execute(`DELETE ${from}`, key);
      parts.push(row.data);
      if (!row.ends) continue;
      yield deserialize(Buffer.concat(parts));
      parts = [];
    }
  }

  return {
    stages: true,
    position: () => pieces,
    rewind(position) {
      pieces = position;
    },

    async open(position, { checkpointId }) {
      await inner.open?.();
      const columns = `checkpoint_id varchar(100), writer int, piece int, ends int NOT NULL, data ${dialect.ddl.bytes} NOT NULL`;
      table = await ensureTable(sql(), dialect, TABLE, `${columns}, PRIMARY KEY (checkpoint_id, writer, piece)`);
      owner = [checkpointId, database.member];
      pieces = position ?? 0;
    },

    async write(items) {
      const data = serialize(await inner.pack(items));
      for (let at = 0; at < data.length; at += PIECE_BYTES) {
        const ends = Number(at + PIECE_BYTES >= data.length);
        const values = [...owner, pieces++, ends, data.subarray(at, at + PIECE_BYTES)];
        await sql().execute(
          `INSERT INTO ${table} (checkpoint_id, writer, piece, ends, data) VALUES (${marks})`,
          values,
        );
      }
    },

    async publish(count, { session }) {
      await inner.open?.();
      try {
        for await (const packed of takeChunks(session.checkpointId, count)) await inner.write(packed);
      } catch (cause) {
        if (errorKind(cause) !== 'data') throw cause;
        throw new FatalError(
          `Nothing was published, and the records stay staged: ${reason(cause).replace(/\.$/, '')}.\nIf the fault is in the database, ` +
            'mend it and restart. If it is in the input, abandon this run and start anew.',
          { cause },
        );
      }
      return undefined;
    },

    async discard(_position, { checkpointId }) {
      const existing = await locateTable(sql(), dialect, TABLE);
      if (existing) await sql().execute(`DELETE FROM ${existing} WHERE ${where}`, [checkpointId, database.member]);
    },
  };
}

/** Makes an insert and undoes it, so that a row which the table refuses is found while its line is still known. */
export async function tryOut(database: SqlDatabase, insert: () => Promise<void>): Promise<void> {
  const undo = new FatalError('The trial is over.');
  const { foreignKeys } = database.address.dialect;
  if (foreignKeys) await database.connection.script(foreignKeys.off);
  await database.current
    .savepoint(() => insert().then(() => Promise.reject(undo)))
    .catch((error: unknown) => {
      const code = error instanceof DataError ? String(Object(error.cause).code) : '';
      // The parent row may be staged, and an earlier writer of the step may have staged the old row's deletion.
      const undecided = code === MISSING_PARENT || (database.member > 0 && REPEATED_KEY.test(code));
      if (error !== undo && !undecided) throw error;
    })
    .finally(() => foreignKeys && database.connection.script(foreignKeys.on));
}

/** An instance of a class would come back from staging without its methods and private fields. */
export function assertPlainData<Value>(value: Value): Value {
  const seen = new Set<unknown>([value]);
  for (const part of seen) {
    if (part instanceof Date || part instanceof Uint8Array) continue;
    const listed = Array.isArray(part) || part instanceof Set || part instanceof Map;
    if (!listed && ![Object.prototype, null].includes(Object.getPrototypeOf(part))) {
      throw new FatalError(
        `Only plain data can be staged, and an item holds a ${Object(part).constructor.name}. Convert it in .process().`,
      );
    }
    for (const child of listed ? part : Object.values(part as object)) if (Object(child) === child) seen.add(child);
  }
  return value;
}
