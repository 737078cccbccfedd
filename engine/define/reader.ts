import type { Mapping } from '../views/connection.ts';
import type { Awaitable } from './awaitable.ts';
import type { IoSession } from './session.ts';

/** Where a record came from and what it held, for the failure banner and skipped records. */
export interface Origin {
  /** The file, table or URL. */
  source: string;
  /** The line or row on which the record begins, counted from 1. */
  line?: number;
  /** Names the record where there are no lines. */
  key?: string;
  /** The record as it stood in the source. */
  content: string;
  /** What an operator may correct and replay: the argument of `Reader.revive`, or else the item itself. */
  record: unknown;
}

/** A record that could not be made into an item. The engine skips it or fails the step. */
export interface Reject {
  /** How many of the batch's items come before it. */
  index: number;
  origin: Origin;
  error: unknown;
}

export interface Batch<Item, Position = unknown> {
  /** The engine keeps it while it reads on, so give a new array each time. */
  items: Item[];
  /** In input order. */
  rejects?: Reject[];
  /** Where reading goes on after this batch. It is stored later, so never change it afterwards. */
  position: Position;
  /** The share of the input that is behind this position, from 0 to 1, if it is known. */
  progress?: number;
  /** Ends the chunk here, because the next record may be long in coming. The position commits even without items. */
  flush?: boolean | undefined;
  /** For a source that keeps growing: how old the last record was when it was read. */
  lagSeconds?: number | undefined;
  /**
   * Called only for an item that fails, perhaps after later reads and after a processor has changed the item.
   * Without it, a step that can skip keeps a copy of every item.
   */
  origin?(this: void, index: number): Origin;
}

/**
 * A source of items. Items move in arrays, and `read` may answer without a promise, so that synchronous
 * work costs no promise per item. Calls never overlap.
 */
export interface Reader<Item, Position = unknown, Envelope = unknown> {
  /** `position` is that of the last committed batch. Throw `InputChangedError` if the input before it has changed. */
  open(position: Position | undefined, session: IoSession): Awaitable<void>;
  /**
   * At most `limit` records, items and rejects together, or `null` at the end. After a shorter batch the engine
   * asks for the rest of its chunk. A call that throws must have consumed nothing: it may be retried.
   */
  read(limit: number): Awaitable<Batch<Item, Position> | null>;
  /** No restart will go behind this position, so the source may forget what lies before it. Some are passed over. */
  committed?(position: Position): void;
  /** Removes what `read` has set up in the source, when the run is abandoned or started over. Called without `open`. */
  discard?(session: IoSession): Awaitable<void>;
  /** Called once, whatever happened, also after `open` has failed. */
  close?(): Awaitable<void>;
  /**
   * For a partitioned step, without `open`: divides the input into about `count` parts that hold each record once.
   * Each part is a position that also says where the part ends. It is stored, and another reader is opened with it.
   */
  split?(count: number, session: IoSession): Awaitable<{ name?: string; position: Position }[]>;
  /** Makes an item of an `Origin.record` for a replay, without `open`. Throws if the record is still bad. */
  revive?(record: unknown): Awaitable<Item>;
  /** Says where reading resumes from this position, such as "line 5,002 of sales.csv". */
  describe?(position: Position): string;
  /** What the input says about itself, such as header and trailer records. Asked at the end, for `.verify`. */
  envelope?(): Envelope;
  /** For the preview of a built-in job. */
  readonly mapping?: Mapping;
}
