import type { Awaitable } from './awaitable.ts';
import type { TargetDatabase } from './database.ts';
import type { IoSession } from './session.ts';

export interface WriteCall<Tx = unknown> {
  /** The chunk's transaction in the writer's `database`. */
  tx: Tx;
  /** A key for `items[index]` that stays the same across retries and restarts, at any chunk size. */
  keyOf(index: number): string;
}

/**
 * A destination for items. Only `write` is required, and gives delivery at least once: the checkpoint is stored
 * after every chunk, so a crash repeats one chunk at most. There are two ways to exactly once, which combine:
 *
 * - `database`: the checkpoint commits in the transaction that `write` is given.
 * - `position`, `rewind` and `sync`: `open` goes back to the stored position and drops what lies beyond it.
 *
 * The engine calls `database.claim`, `open`, `write` or `commit` for each chunk, `finish`, `publish`, `close`.
 */
export interface Writer<Item, Position = unknown, Tx = unknown> {
  /** Made without connecting. The engine claims and closes it. */
  readonly database?: TargetDatabase<Tx>;
  /** Set if part of the work cannot be undone although the rest can. The step is then at least once. */
  readonly repeats?: boolean;
  /** For one that cannot undo: set if a `write` that fails on a record has done nothing, so parts may be tried. */
  readonly refusesWhole?: boolean;
  /** Set if nothing shows in the `database` before `publish`, so that starting over writes nothing twice. */
  readonly stages?: boolean;

  /** With a `database`, it is called again after a lost connection. */
  open?(position: Position | undefined, session: IoSession): Awaitable<void>;
  /**
   * Never given an empty array. To find a bad item, the engine undoes the call and calls again with parts of
   * `items`. A `DataError` with an `itemIndex` spares it the search.
   */
  write(items: Item[], call: WriteCall<Tx>): Awaitable<void>;

  /**
   * A shortcut for `database.transaction` around `write`, with the same guard and the same result, for writers that
   * run no job code and have no `position`. `items` may be empty. Up to `chunksInFlight` calls overlap; they commit in
   * order, and when one fails all later ones fail. The engine then claims, and goes on through `write`.
   */
  commit?(items: Item[], checkpoint: { seq: number; state: string }): Awaitable<void>;
  /** Read after `open`. The default is 1. */
  readonly chunksInFlight?: number;

  /** How far `write` has come. Called for every chunk, so keep it cheap, and never change what it returned. */
  position?(): Position;
  /** Drops what was written since this `position()`. Never goes behind a position that was synced. */
  rewind?(position: Position): Awaitable<void>;
  /** Makes durable what was written before the call. Later writes, and rewinds of them, may overlap it. */
  sync?(): Awaitable<void>;

  /** After the last chunk: writes a footer, flushes. `position` and `sync` follow. A restart may call it again. */
  finish?(): Awaitable<void>;
  /**
   * Makes the finished output visible, and gives the paths of any files. After a crash it is called again,
   * without `open`, so it must be safe to repeat. What it does through `tx` happens once.
   */
  publish?(position: Position, call: { tx: Tx; session: IoSession }): Awaitable<string[] | undefined>;
  /** Removes unpublished output that no restart will need. Called without `open`; `database` is claimed. */
  discard?(position: Position | undefined, session: IoSession): Awaitable<void>;
  /** Called once, whatever happened, also without `open`. An error here fails the step. */
  close?(): Awaitable<void>;
}
