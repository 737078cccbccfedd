/** The statements of a job, inside the transaction that also commits the checkpoint. */
export interface SqlTransaction {
  /** A statement for any database: `` tx.sql`DELETE FROM sales WHERE day = ${day}` ``. Values are bound, never spliced. */
  sql<Row = Record<string, unknown>>(text: TemplateStringsArray, ...values: unknown[]): Promise<Row[]>;
  /** A statement with the database's own placeholders. Gives its rows. */
  query<Row = Record<string, unknown>>(text: string, values?: readonly unknown[]): Promise<Row[]>;
  /** A statement with the database's own placeholders, or several with none. Gives the number of rows changed. */
  execute(text: string, values?: readonly unknown[]): Promise<number>;
  /** Inserts objects keyed by column, as `sqlWriter({ table })` would. */
  insert(table: string, rows: readonly object[]): Promise<void>;
}

/** A checkpoint as a target keeps it. `seq` counts commits; `state` is the engine's, and null until the first. */
export interface StoredCheckpoint {
  seq: number;
  state: string | null;
}

export interface CheckpointClaim {
  checkpointId: string;
  attempt: number;
  /** Whether a missing row is to be made, at `seq` 0. */
  create: boolean;
}

export interface OpenTransaction<Tx> {
  tx: Tx;
  /** Runs `work`. If it throws, undoes only that work and throws again, and the transaction goes on. */
  savepoint(work: () => Promise<void>): Promise<void>;
}

/** A database that keeps a step's checkpoint in `batchyard_checkpoint`, so that it commits with the step's rows. */
export interface TargetDatabase<Tx = SqlTransaction> {
  /**
   * Connects, or connects again, and makes this attempt the row's owner. It waits out or ends whatever earlier
   * connections still have in flight, so what it returns is final. Gives `undefined` if there is no row.
   * Throws `OwnershipLostError` if a later attempt owns it.
   */
  claim(claim: CheckpointClaim): Promise<StoredCheckpoint | undefined>;
  /**
   * Commit number `seq`: a guard that throws `OwnershipLostError` unless this attempt owns the row and it stands at
   * `seq - 1`, then `work`, then the state that `work` returns. Any error rolls it all back, also one that `work`
   * swallowed if it has doomed the transaction. A lost connection is a `TransientError`, after which the engine claims.
   */
  transaction(seq: number, work: (open: OpenTransaction<Tx>) => Promise<string>): Promise<void>;
  /** If `other` is the same database, makes it use this one's connection and transactions, and says so. */
  join?(other: TargetDatabase<unknown>): boolean;
  /** For messages. It holds no password. */
  readonly name?: string;
  /** Deletes the row, once the step's end is safe in the repository. */
  release(): Promise<void>;
  /**
   * Called once, whatever happened, after the writer's own `close`. `handOn` says that a partition has completed, whose
   * connection the next one may want.
   */
  close(handOn?: boolean): Promise<void>;
}
