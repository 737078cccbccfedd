import type { Awaitable } from '../define/awaitable.ts';
import { InputChangedError } from '../define/errors.ts';
import type { Batch, Reader } from '../define/reader.ts';
import type { IoSession } from '../define/session.ts';

const FIRST_PAGE_ROWS = 200;
const PAGE_BYTES = 1 << 19;
/** A query that no index serves costs as much for each page as for all, so its pages grow. */
const SLOW_PAGE_MS = 250;
const MAX_PAGE_BYTES = 1 << 24;
const SAMPLED_ROWS = 16;

/** The key's columns, and their values in one row. */
export type Key = Record<string, unknown>;

/** An end that is left out is open. */
export interface KeyRange {
  after?: Key;
  upTo?: Key;
}

/** A stored format: the range that is still to be read. */
export interface KeysetPosition extends KeyRange {
  rows: number;
  /** About how many rows a partition has. */
  share?: number;
}

/** Rows in the order of a unique key. */
export interface KeysetSource<Raw, Item> {
  name: string;
  /** About how much a page should hold, if not the usual. */
  pageBytes?: number;
  /** Gives the key's columns. */
  open(): Promise<readonly string[]>;
  /** Throws unless the key is unique and never null. Gives about how many rows there are. */
  survey(): Promise<number>;
  page(range: KeyRange, size: number, offset: number): Promise<Raw[]>;
  /** As plain data from which `page` can go on without loss. */
  keyOf(raw: Raw): Key;
  batchOf(rows: Raw[]): Omit<Batch<Item>, 'position'>;
  revive?(record: unknown): Item;
  close?(): Awaitable<void>;
}

/** Pages by key, so that a restart costs nothing and rows that come or go meanwhile shift no others. */
export class KeysetReader<Raw, Item> implements Reader<Item, KeysetPosition> {
  readonly revive?: (record: unknown) => Item;
  readonly #source: KeysetSource<Raw, Item>;
  readonly #fixedSize: number | undefined;
  #size: number;
  #pageBytes: number;
  #total = 0;
  #position: KeysetPosition = { rows: 0 };
  #page: Raw[] = [];
  #at = 0;
  #isLastPage = false;
  #next: Promise<{ rows: Raw[]; isLast: boolean }> | undefined;

  constructor(source: KeysetSource<Raw, Item>, pageSize: number | undefined) {
    this.#source = source;
    this.#fixedSize = pageSize;
    this.#pageBytes = source.pageBytes ?? PAGE_BYTES;
    this.#size = pageSize ?? FIRST_PAGE_ROWS;
    if (source.revive) this.revive = source.revive.bind(source);
  }

  async open(position: KeysetPosition | undefined, _session: IoSession): Promise<void> {
    const key = await this.#source.open();
    const earlier = Object.keys(position?.after ?? position?.upTo ?? {});
    // Through an object, which puts names that are numbers first, as it did with the stored key.
    const now = Object.keys(Object.fromEntries(key.map((name) => [name, 0])));
    if (earlier.length > 0 && earlier.join() !== now.join()) {
      throw new InputChangedError(
        `Earlier attempts read ${this.#source.name} in the order of (${earlier.join(', ')}), so it cannot be resumed ` +
          `by (${key.join(', ')}). Put the key back, or start over.`,
      );
    }
    // `split` has made the survey for all partitions.
    this.#total = position?.share ?? (await this.#source.survey());
    this.#position = position ?? { rows: 0 };
  }

  /** The database finds the bounds and compares with them, so its collation cannot make two ranges overlap. */
  async split(count: number): Promise<{ position: KeysetPosition }[]> {
    await this.#source.open();
    const share = Math.ceil((await this.#source.survey()) / count);
    const parts: KeysetPosition[] = [{ rows: 0, share }];
    while (parts.length < count && share > 0) {
      const part = parts.at(-1) as KeysetPosition;
      const [last, next] = await this.#source.page(part, 2, share - 1);
      if (!last || !next) break;
      part.upTo = this.#source.keyOf(last);
      parts.push({ after: part.upTo, rows: 0, share });
    }
    return parts.map((position) => ({ position }));
  }

  read(limit: number): Awaitable<Batch<Item, KeysetPosition> | null> {
    if (this.#at === this.#page.length) return this.#isLastPage ? null : this.#turnPage().then(() => this.read(limit));
    const rows = this.#page.slice(this.#at, this.#at + limit);
    const after = this.#source.keyOf(rows.at(-1) as Raw);
    const position = { ...this.#position, after, rows: this.#position.rows + rows.length };
    const batch = this.#source.batchOf(rows);
    this.#at += rows.length;
    this.#position = position;
    const ended = this.#isLastPage && this.#at === this.#page.length;
    return { ...batch, position, progress: ended ? 1 : position.rows / Math.max(this.#total, position.rows + 1) };
  }

  describe({ after }: KeysetPosition): string {
    return `${after ? `the row after ${showKey(after)}` : 'the first row'} in ${this.#source.name}`;
  }

  async close(): Promise<void> {
    await this.#source.close?.();
  }

  async #turnPage(): Promise<void> {
    const coming = this.#next ?? this.#fetch(this.#position.after);
    this.#next = undefined;
    const { rows, isLast } = await coming;
    [this.#page, this.#at, this.#isLastPage] = [rows, 0, isLast];
    if (isLast) return;
    this.#next = this.#fetch(this.#source.keyOf(rows.at(-1) as Raw));
    // Its error waits until the page is wanted.
    this.#next.catch(() => {});
  }

  async #fetch(after: Key | undefined): Promise<{ rows: Raw[]; isLast: boolean }> {
    const size = this.#size;
    const startedAt = performance.now();
    const rows = await this.#source.page({ after, upTo: this.#position.upTo }, size, 0);
    if (this.#fixedSize === undefined && rows.length > 0) {
      if (this.#at === this.#page.length && performance.now() - startedAt > SLOW_PAGE_MS) {
        this.#pageBytes = Math.min(2 * this.#pageBytes, MAX_PAGE_BYTES);
      }
      const fitting = Math.ceil(this.#pageBytes / averageBytes(rows));
      // Each size is another statement for Prisma to compile, and for MySQL to prepare.
      if (Math.abs(fitting - size) > size / 4) this.#size = fitting;
    }
    return { rows, isLast: rows.length < size };
  }
}

export function showKey(key: Key): string {
  const show = (value: unknown): string => {
    if (value instanceof Date) return value.toISOString();
    return value instanceof Uint8Array ? `0x${Buffer.from(value).toString('hex')}` : String(value);
  };
  return Object.entries(key)
    .map(([name, value]) => `${name} = ${show(value)}`)
    .join(', ');
}

function averageBytes(rows: readonly unknown[]): number {
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, index) => index % stride === 0);
  return roughBytes(sample) / sample.length;
}

function roughBytes(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return 16 + value.length;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce<number>((sum, part) => sum + roughBytes(part), 16);
}
