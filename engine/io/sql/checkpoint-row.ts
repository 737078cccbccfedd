import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckpointClaim, StoredCheckpoint } from '../../define/database.ts';
import { errorKind } from '../../define/error-kind.ts';
import { FatalError, OwnershipLostError, TransientError } from '../../define/errors.ts';
import { type Dialect, placeholders, type Statement, type Statements } from './dialect.ts';
import { reason } from './errors.ts';
import { ensureTable, locateTable } from './statements.ts';

const TABLE = 'batchyard_checkpoint';
const LOCK_WAIT_SECONDS = 15;

export interface CheckpointHost {
  dialect: Dialect;
  /** Outside any transaction. */
  sql: Statements;
  transact<T>(work: (sql: Statements) => Promise<T>): Promise<T>;
}

interface Row {
  owner: number | bigint;
  seq: number | bigint;
  state: string | null;
}

/**
 * One claim on a step's row in the target. Each claim stores a new token that its guards compare, so nothing that an
 * earlier connection still has on its way can commit afterwards, not even a connection of the same attempt.
 */
export class CheckpointRow {
  readonly #dialect: Dialect;
  readonly #table: string;
  readonly #claim: CheckpointClaim;
  readonly #token = randomUUID();
  readonly #label: Statement | undefined;
  readonly #advance: string;
  readonly #raisingAdvance: string;

  private constructor(dialect: Dialect, table: string, claim: CheckpointClaim) {
    this.#dialect = dialect;
    this.#table = table;
    this.#claim = claim;
    this.#label = dialect.label?.(claim);
    const [seq, state, id, token, from] = placeholders(dialect, 5);
    this.#advance = `UPDATE ${table} SET seq = ${seq}, state = ${state} WHERE id = ${id} AND claim = ${token} AND seq = ${from}`;
    this.#raisingAdvance = `WITH moved AS (${this.#advance} RETURNING 1) SELECT 1 / count(*) FROM moved`;
  }

  static async claim(
    host: CheckpointHost,
    claim: CheckpointClaim,
  ): Promise<{ row: CheckpointRow; stored: StoredCheckpoint } | undefined> {
    const { dialect, sql } = host;
    const definition =
      'id varchar(100) PRIMARY KEY, owner bigint NOT NULL, claim varchar(36) NOT NULL, seq bigint NOT NULL, ' +
      `state ${dialect.ddl.text}`;
    const table = await (claim.create
      ? ensureTable(sql, dialect, TABLE, definition)
      : locateTable(sql, dialect, TABLE));
    if (!table) return undefined;

    const row = new CheckpointRow(dialect, table, claim);
    const deadline = Date.now() + LOCK_WAIT_SECONDS * 1000;
    while ((await row.#read(sql)) || (claim.create && (await row.#insert(sql)))) {
      const stored = await host.transact((tx) => row.#take(tx));
      if (stored) return { row, stored };
      await row.#evict(sql, deadline);
    }
    return undefined;
  }

  /** Runs `work` between the guard and the storing of the state that it returns, in the caller's transaction. */
  async advance(sql: Statements, seq: number, work: () => Promise<string>): Promise<void> {
    await this.#mark(sql);
    if ((await sql.execute(this.#advance, this.#values(seq, null, seq - 1))) !== 1) throw this.#lost();
    const state = await work();
    if ((await sql.execute(this.#advance, this.#values(seq, state, seq))) !== 1) {
      throw new FatalError("The chunk's transaction was ended before its checkpoint could be stored.");
    }
  }

  /** The same as statements that go ahead of the chunk's own without waiting, so the guard has to raise an error. */
  advanceAhead(seq: number, state: string): Statement[] {
    const guard = { text: this.#raisingAdvance, values: this.#values(seq, state, seq - 1), refusal: this.#lost };
    return this.#label ? [this.#label, guard] : [guard];
  }

  async release(sql: Statements): Promise<void> {
    const [id, token] = placeholders(this.#dialect, 2);
    await sql.execute(`DELETE FROM ${this.#table} WHERE id = ${id} AND claim = ${token}`, [
      this.#claim.checkpointId,
      this.#token,
    ]);
  }

  #values(seq: number, state: string | null, from: number): Statement['values'] {
    return [seq, state, this.#claim.checkpointId, this.#token, from];
  }

  async #mark(sql: Statements): Promise<void> {
    if (this.#label) await sql.query(this.#label.text, this.#label.values);
  }

  async #read(sql: Statements, lock = ''): Promise<Row | undefined> {
    const text = `SELECT owner, seq, state FROM ${this.#table} WHERE id = ${this.#dialect.placeholder(0)} ${lock}`;
    const [row] = await sql.query<Row>(text, [this.#claim.checkpointId]);
    if (row && Number(row.owner) > this.#claim.attempt) throw this.#lost();
    return row;
  }

  async #insert(sql: Statements): Promise<true> {
    const text = `INSERT INTO ${this.#table} (id, owner, claim, seq) VALUES (${this.#dialect.placeholder(0)}, 0, '', 0)`;
    await sql.execute(text, [this.#claim.checkpointId]).catch(async (error: unknown) => {
      if (!(await this.#read(sql))) throw error;
    });
    return true;
  }

  /** Gives `undefined` while another transaction holds the row. */
  async #take(sql: Statements): Promise<StoredCheckpoint | undefined> {
    await this.#mark(sql);
    const row = await this.#read(sql, this.#dialect.lockOrSkip);
    if (!row) return undefined;
    const [owner, token, id] = placeholders(this.#dialect, 3);
    await sql.execute(`UPDATE ${this.#table} SET owner = ${owner}, claim = ${token} WHERE id = ${id}`, [
      this.#claim.attempt,
      this.#token,
      this.#claim.checkpointId,
    ]);
    return { seq: Number(row.seq), state: row.state };
  }

  async #evict(sql: Statements, deadline: number): Promise<void> {
    const cause = await this.#dialect.evict?.(sql, this.#claim).catch((error: unknown) => error);
    if (cause && errorKind(cause) === 'transient') throw cause;
    if (Date.now() < deadline) return sleep(50);
    throw new TransientError(
      `Another session has held the row '${this.#claim.checkpointId}' of ${TABLE} for ${LOCK_WAIT_SECONDS} s` +
        `${cause ? `, and this user cannot end it (${reason(cause)})` : ''}. End that session, then restart.`,
      { cause },
    );
  }

  readonly #lost = (): Error =>
    new OwnershipLostError(
      `Attempt ${this.#claim.attempt} may commit nothing more: its checkpoint in the target database was claimed or moved since.`,
    );
}
