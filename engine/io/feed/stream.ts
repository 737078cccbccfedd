import { TransientError } from '../../define/errors.ts';
import { type Event, Layout } from './event.ts';
import type { Link } from './link.ts';
import { type Message, parseMessage, timeAt } from './pgoutput.ts';
import { type FeedPosition, showLsn } from './position.ts';
import type { FeedTable } from './tables.ts';

/** With so much log waiting in memory, the socket is left unread. */
const MAX_WAITING_BYTES = 2 << 20;
const STATUS_MS = 1000;
const [DATA, KEEPALIVE, STATUS] = Buffer.from('wkr');

type Place = Pick<FeedPosition, 'lsn' | 'given'>;

/** A change and the place after it, or only a place between transactions. */
interface Entry extends Place {
  event?: Event;
  at?: number | undefined;
  bytes?: number;
}

export interface Taken extends Place {
  events: Event[];
  lagSeconds: number;
}

/** The changes of a slot, from a place on. */
export class ChangeStream {
  readonly #link: Link;
  readonly #tables: FeedTable[];
  readonly #start: Place;
  readonly #layouts = new Map<number, Layout>();
  #entries: Entry[] = [];
  #next = 0;
  #waitingBytes = 0;
  #received: bigint;
  #transaction: { lsn: bigint; at: number; committedAt: string; count: number } | undefined;
  /** How far our clock is ahead of the source's. */
  #skewMs = Number.POSITIVE_INFINITY;
  #failure: { error: unknown } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #wake: (() => void) | undefined;

  constructor(link: Link, slot: string, tables: FeedTable[], start: Place & { committed(): bigint }) {
    this.#link = link;
    this.#tables = tables;
    this.#start = start;
    this.#received = start.lsn;
    link.wire.on('copyData', ({ chunk }: { chunk: Buffer }) => {
      try {
        if (!this.#failure) this.#receive(chunk);
      } catch (error) {
        this.#fail(error);
      }
    });
    link.wire.once('replicationStart', () => {
      if (this.#failure) return;
      this.#timer = setInterval(() => this.#report(0n, true), STATUS_MS);
      this.confirm(start.committed());
    });
    const options = `proto_version '1', publication_names '${slot}'`;
    link.query(`START_REPLICATION SLOT ${slot} LOGICAL ${showLsn(start.lsn)} (${options})`).then(
      () => this.#fail(new TransientError('The source has ended the stream of changes.')),
      (error: unknown) => this.#fail(error),
    );
  }

  /** Whether all that has arrived is taken, and ends with a commit. */
  get drained(): boolean {
    return this.#next === this.#entries.length && !this.#transaction;
  }

  /** Lets the source drop its log up to here. */
  confirm(lsn: bigint): void {
    this.#report(lsn, false);
  }

  /** Waits until there are changes, or news of how far the log has none. Takes nothing that commits from `until` on. */
  async take(limit: number, until: bigint | undefined): Promise<Taken> {
    while (this.#next === this.#entries.length) {
      if (this.#failure) throw this.#failure.error;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    const taken: Taken = { events: [], lsn: 0n, given: 0, lagSeconds: 0 };
    let at: number | undefined;
    for (let entry = this.#entries[this.#next]; entry; entry = this.#entries[++this.#next]) {
      if (entry.event && taken.events.length === limit) break;
      if (until !== undefined && entry.lsn >= until) return { ...taken, lsn: until, given: 0 };
      taken.lsn = entry.lsn;
      taken.given = entry.given;
      if (entry.event) taken.events.push(entry.event);
      at = entry.at ?? at;
      this.#waitingBytes -= entry.bytes ?? 0;
    }
    if (at !== undefined) taken.lagSeconds = Math.max(Math.round(Date.now() - this.#skewMs - at), 1) / 1000;
    if (this.#next * 2 >= this.#entries.length) [this.#entries, this.#next] = [this.#entries.slice(this.#next), 0];
    if (this.#waitingBytes < MAX_WAITING_BYTES / 2) this.#link.wire.stream.resume();
    return taken;
  }

  close(): Promise<void> {
    this.#fail(new TransientError('The stream of changes is closed.'));
    return this.#link.close();
  }

  #receive(bytes: Buffer): void {
    this.#skewMs = Math.min(this.#skewMs, Date.now() - timeAt(bytes, bytes[0] === DATA ? 17 : 9));
    if (bytes[0] === DATA) {
      const message = parseMessage(bytes, 25);
      if (message) this.#hear(message, bytes.length);
    } else if (bytes[0] === KEEPALIVE) {
      if (!this.#transaction) this.#reach(bytes.readBigUInt64BE(1));
      if (bytes[17]) this.#report(0n, false);
    }
  }

  #hear(message: Message, bytes: number): void {
    if (message.tag === 'begin') {
      this.#transaction = { ...message, committedAt: new Date(message.at).toISOString(), count: 0 };
    } else if (message.tag === 'commit') {
      this.#reach(message.lsn, this.#transaction?.at);
      this.#transaction = undefined;
    } else if (message.tag === 'relation') {
      const table = this.#tables.find(({ id }) => id === message.id);
      if (table) this.#layouts.set(message.id, new Layout(table, message.columns));
    } else if (message.tag === 'truncate') {
      for (const id of message.ids) this.#add({ tag: 'truncate', id }, bytes);
    } else {
      const { old, row } = message;
      // A large value that did not change is never NULL, so a NULL in `old` is one that was not sent either.
      if (old && row) message.row = row.map((text, place) => (text === undefined ? (old[place] ?? undefined) : text));
      this.#add(message, bytes);
    }
  }

  #add({ tag, id, old, oldIsWhole, row }: { tag: Event['kind']; id: number } & Partial<Event>, bytes: number): void {
    const [layout, transaction] = [this.#layouts.get(id), this.#transaction];
    if (!layout || !transaction) return;
    const { lsn, at, committedAt } = transaction;
    const given = ++transaction.count;
    if (given <= this.#start.given && lsn === this.#start.lsn) return;
    this.#entries.push({ lsn, given, at, bytes, event: { kind: tag, layout, committedAt, old, oldIsWhole, row } });
    this.#waitingBytes += bytes;
    if (this.#waitingBytes > MAX_WAITING_BYTES) this.#link.wire.stream.pause();
    this.#wake?.();
  }

  #reach(lsn: bigint, at?: number): void {
    if (lsn > this.#received) this.#received = lsn;
    // The server reads its way to the start from further back, and says so as it goes.
    const given = this.#received === this.#start.lsn ? this.#start.given : 0;
    const passed = this.#entries.length > this.#next && !this.#entries.at(-1)?.event ? this.#entries.pop() : undefined;
    this.#entries.push({ lsn: this.#received, given, at: at ?? passed?.at });
    this.#wake?.();
  }

  /**
   * Only `flushed` moves the slot, and zero leaves it. A server that shuts down waits until all that it sent is flushed
   * or, if we name nothing as flushed, received. So a feed that cannot commit does not hold it up.
   */
  #report(flushed: bigint, wantsReply: boolean): void {
    if (!this.#timer) return;
    const status = Buffer.alloc(34);
    status[0] = STATUS as number;
    status.writeBigUInt64BE(this.#received, 1);
    status.writeBigUInt64BE(flushed, 9);
    status.writeBigUInt64BE(flushed, 17);
    status[33] = Number(wantsReply);
    this.#link.wire.sendCopyFromChunk(status);
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#wake?.();
  }
}
