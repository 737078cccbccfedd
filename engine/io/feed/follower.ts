import { FatalError } from '../../define/errors.ts';
import type { Batch } from '../../define/reader.ts';
import type { IoSession } from '../../define/session.ts';
import { toCopiedRows } from './catch-up.ts';
import type { Change } from './change.ts';
import { changeOf, type Event, type Layout, originOf } from './event.ts';
import type { FeedPosition } from './position.ts';
import { Snapshot } from './snapshot.ts';
import { FeedSource, type SourceOptions } from './source.ts';
import { ChangeStream } from './stream.ts';
import type { FeedTable } from './tables.ts';

const CHECK_EVERY_MS = 30_000;

export interface FollowerOptions extends SourceOptions {
  snapshotSeconds: number;
  heartbeatSeconds: number;
}

interface Advance {
  events: Event[];
  position: FeedPosition;
  flush?: boolean;
  lagSeconds?: number;
}

/** Reads the snapshot and then the log. After any fault it drops its connections, and goes on from its position. */
export class Follower {
  readonly #options: FollowerOptions;
  readonly #session: IoSession;
  readonly #source: FeedSource;
  readonly #closing = new AbortController();
  readonly #signal: AbortSignal;
  readonly #seen = new WeakSet<Layout>();
  #position: FeedPosition | undefined;
  #committed: bigint;
  #tables: FeedTable[] | undefined;
  #open: { close(): Promise<void> }[] = [];
  #snapshot: { rows: Snapshot; lsn: bigint } | undefined;
  #stream: ChangeStream | undefined;
  #checkedAt = 0;
  #flushedAt = 0;
  #hasUnflushed = false;

  constructor(options: FollowerOptions, position: FeedPosition | undefined, session: IoSession) {
    const earlier = position?.tables.map(({ name }) => name).join(', ');
    if (earlier !== undefined && earlier !== options.tables.join(', ')) {
      throw new FatalError(`This feed began with the tables ${earlier}. Put them back, or start the run over.`);
    }
    this.#options = options;
    this.#session = session;
    this.#signal = AbortSignal.any([session.signal, this.#closing.signal]);
    this.#signal.addEventListener('abort', () => void this.#disconnect());
    this.#source = new FeedSource(options, session, this.#signal);
    this.#position = position;
    this.#committed = position?.lsn ?? 0n;
  }

  async read(limit: number): Promise<Batch<Change, FeedPosition> | null> {
    if (this.#session.preview && this.#position && !this.#position.copy) return null;
    try {
      this.#signal.throwIfAborted();
      const { events, position, ...more } = await this.#advance(limit);
      const items = events.map(changeOf);
      this.#position = this.#withColumns(position, events);
      // Only a commit reports the lag, so one that is unknown or long is not left standing until the next heartbeat.
      const isCurrent = more.lagSeconds !== undefined && more.lagSeconds < 1;
      if (more.flush) this.#flushedAt = isCurrent ? performance.now() : Number.NEGATIVE_INFINITY;
      this.#hasUnflushed = !more.flush && (this.#hasUnflushed || items.length > 0);
      return { items, position: this.#position, ...more, origin: (index) => originOf(events[index] as Event) };
    } catch (error) {
      await this.#disconnect();
      throw this.#signal.aborted ? this.#signal.reason : error;
    }
  }

  committed({ lsn }: FeedPosition): void {
    this.#committed = lsn;
    this.#stream?.confirm(lsn);
  }

  async close(): Promise<void> {
    const disconnected = this.#disconnect();
    this.#closing.abort();
    await disconnected;
    if (!this.#position || this.#session.preview) return;
    this.#session.log.warn(
      `The slot ${this.#source.slot} keeps the source's log until this run is restarted or abandoned.`,
    );
  }

  async #advance(limit: number): Promise<Advance> {
    if (!this.#tables)
      [this.#tables, this.#checkedAt] = [await this.#source.prepare(this.#position), performance.now()];
    const tables = this.#tables;
    let position: FeedPosition = this.#position ?? {
      lsn: 0n,
      given: 0,
      tables: tables.map(({ name }) => ({ name })),
      copy: { table: 0 },
    };
    if (performance.now() - this.#checkedAt > CHECK_EVERY_MS && !this.#session.preview) {
      await this.#source.check(tables, position);
      this.#checkedAt = performance.now();
    }
    const { copy } = position;
    if (!copy) return this.#follow(tables, position, limit);

    this.#snapshot ??= await this.#takeSnapshot();
    const { rows, lsn } = this.#snapshot;
    const table = tables[copy.table] as FeedTable;
    if (position.lsn === 0n) position = { ...position, lsn };
    if (position.lsn < lsn) {
      const stream = await this.#streamFrom(tables, position);
      const { events, lagSeconds: _lag, ...place } = await stream.take(limit, lsn);
      const kept = await toCopiedRows(events, copy, table, rows);
      return { events: kept.events, position: { ...position, ...place, copy: kept.copy } };
    }

    const events = await rows.page(table, copy.after, limit);
    if (!events) return this.#disconnect().then(() => ({ events: [], position }));
    const last = events[limit - 1];
    if (last?.row) {
      const key = last.layout.keyText(last.row);
      const after = Object.fromEntries(table.key.map(({ name }, place) => [name, key[place] as string]));
      return { events, position: { ...position, copy: { ...copy, after } } };
    }
    if (copy.table + 1 < tables.length) return { events, position: { ...position, copy: { table: copy.table + 1 } } };
    await this.#disconnect();
    this.#session.log.info('The snapshot is read. Changes follow.');
    return { events, position: { lsn, given: 0, tables: position.tables }, flush: true };
  }

  async #follow(tables: FeedTable[], from: FeedPosition, limit: number): Promise<Advance> {
    const stream = await this.#streamFrom(tables, from);
    const { events, lagSeconds, ...place } = await stream.take(limit, undefined);
    // While its tables are quiet, a feed commits its place all the same, or the slot would keep the log of all others.
    const isDue = performance.now() - this.#flushedAt > this.#options.heartbeatSeconds * 1000;
    const flush = stream.drained && (events.length > 0 || this.#hasUnflushed || isDue);
    return { events, position: { ...from, ...place }, flush, lagSeconds };
  }

  async #takeSnapshot(): Promise<{ rows: Snapshot; lsn: bigint }> {
    const link = await this.#source.link((made) => this.#keep(made));
    const rows = new Snapshot(link, this.#options.snapshotSeconds);
    return { rows, lsn: await rows.take() };
  }

  async #streamFrom(tables: FeedTable[], { lsn, given }: FeedPosition): Promise<ChangeStream> {
    if (this.#stream) return this.#stream;
    const link = await this.#source.link((made) => this.#keep(made));
    this.#stream = new ChangeStream(link, this.#source.slot, tables, { lsn, given, committed: () => this.#committed });
    this.#open[this.#open.indexOf(link)] = this.#stream;
    return this.#stream;
  }

  #keep(link: { close(): Promise<void> }): void {
    this.#signal.throwIfAborted();
    this.#open.push(link);
  }

  /** The log has no entry for the rows that a new column's default fills, so someone must hear of it. */
  #withColumns(position: FeedPosition, events: Event[]): FeedPosition {
    let { tables } = position;
    for (const { layout } of events) {
      if (this.#seen.has(layout)) continue;
      this.#seen.add(layout);
      const { names, table } = layout;
      const before = tables[table.index]?.columns ?? names;
      for (const name of names.filter((column) => !before.includes(column))) {
        this.#session.log.warn(
          `"${table.name}" has a new column "${name}". Only rows that change from now on bring it.`,
        );
      }
      for (const name of before.filter((column) => !names.includes(column))) {
        this.#session.log.warn(`"${table.name}" no longer has the column "${name}".`);
      }
      tables = tables.with(table.index, { name: table.name, columns: names });
    }
    return tables === position.tables ? position : { ...position, tables };
  }

  async #disconnect(): Promise<void> {
    const open = this.#open;
    [this.#open, this.#tables, this.#snapshot, this.#stream] = [[], undefined, undefined, undefined];
    await Promise.all(open.map((each) => each.close()));
  }
}
