import { basename, resolve } from 'node:path';
import { type Awaitable, isPromise } from '../../define/awaitable.ts';
import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { Batch, Origin, Reader } from '../../define/reader.ts';
import type { IoSession } from '../../define/session.ts';
import { checkFileOptions } from '../formats/options.ts';
import { addToFingerprint, findFiles, groupBySize, packList, unpackList } from './file-list.ts';

export interface GlobReaderOptions {
  /** Completes with no records, in place of failing, if no file matches. */
  allowEmpty?: boolean;
}

/** A stored format. */
export interface GlobPosition {
  /** The files that the first attempt found, packed. */
  files: string;
  index: number;
  /** The CRC-32 of the files before `index`. */
  fingerprint: number;
  /** Absent at the start of a partition. */
  inner?: unknown;
}

/** In a rejected record, the file that it came from. A replay needs it to make the same reader. */
const FILE = '(file)';
const VALUE = '(record)';

/**
 * Reads many files as one input, in the order of their names. `files` is a pattern such as `in/*.csv`, or a list of
 * paths. A restart reads the files that the first attempt found, and no others.
 */
export function globReader<Item, Envelope>(
  files: string | readonly string[],
  readerOf: (path: string) => Reader<Item, unknown, Envelope>,
  options: GlobReaderOptions = {},
): Reader<Item, GlobPosition, (Envelope & { path: string })[]> {
  checkFileOptions('globReader', options);
  return new GlobReader(files, readerOf, options);
}

class GlobReader<Item, Envelope> implements Reader<Item, GlobPosition, (Envelope & { path: string })[]> {
  readonly #files: string | readonly string[];
  readonly #readerOf: (path: string) => Reader<Item, unknown, Envelope>;
  readonly #options: GlobReaderOptions;
  #session!: IoSession;
  #paths: readonly string[] = [];
  #packed = '';
  #index = 0;
  #fingerprint = 0;
  #current: Reader<Item, unknown, Envelope> | undefined;
  #envelopes: (Envelope & { path: string })[] = [];

  constructor(
    files: string | readonly string[],
    readerOf: (path: string) => Reader<Item, unknown, Envelope>,
    options: GlobReaderOptions,
  ) {
    this.#files = files;
    this.#readerOf = readerOf;
    this.#options = options;
  }

  async open(position: GlobPosition | undefined, session: IoSession): Promise<void> {
    await this.close();
    this.#session = session;
    this.#paths = position ? unpackList(position.files) : await this.#find();
    this.#packed = position?.files ?? packList(this.#paths);
    this.#fingerprint = 0;
    this.#envelopes = [];
    this.#index = position?.index ?? 0;
    if (!position || this.#paths.length === 0) return;

    const finished = this.#paths.slice(0, position.index);
    for (const path of finished) this.#fingerprint = await addToFingerprint(this.#fingerprint, path);
    if (this.#fingerprint !== position.fingerprint && !session.acceptChangedInput) {
      throw new InputChangedError(
        `Earlier attempts read ${finished.length === 1 ? finished[0] : `the files from ${finished[0]} to ${finished.at(-1)}`} ` +
          'to the end, and that input has changed or is gone. Put it back, start over, or restart and accept changed input.',
      );
    }
    for (const path of finished) await this.#recallEnvelope(path);
    await this.#openCurrent(position.inner);
  }

  read(limit: number): Awaitable<Batch<Item, GlobPosition> | null> {
    const answer = this.#current?.read(limit) ?? null;
    return answer && !isPromise(answer) ? this.#wrap(answer) : this.#readOn(answer, limit);
  }

  async split(count: number): Promise<{ name?: string; position: GlobPosition }[]> {
    return groupBySize(await this.#find(), count).map((paths) => ({
      name:
        paths.length > 1
          ? `${basename(paths[0] as string)} and ${paths.length - 1} more`
          : paths[0] && basename(paths[0]),
      position: { files: packList(paths), index: 0, fingerprint: 0 },
    }));
  }

  async close(): Promise<void> {
    const current = this.#current;
    this.#current = undefined;
    await current?.close?.();
  }

  revive(record: unknown): Awaitable<Item> {
    const { [FILE]: path, ...rest } = record as Record<string, unknown>;
    const inner = Object.hasOwn(rest, VALUE) ? rest[VALUE] : rest;
    const reader = this.#readerOf(path as string);
    return reader.revive ? reader.revive(inner) : (inner as Item);
  }

  describe({ files, index, inner }: GlobPosition): string {
    const paths = files === this.#packed ? this.#paths : unpackList(files);
    const path = paths[index];
    if (path === undefined) return 'the end of the files';
    const reader = (index === this.#index && this.#current) || this.#readerOf(path);
    return `${(inner !== undefined && reader.describe?.(inner)) || path}, file ${index + 1} of ${paths.length}`;
  }

  envelope(): (Envelope & { path: string })[] {
    return this.#envelopes;
  }

  async #find(): Promise<readonly string[]> {
    const files = this.#files;
    const paths = typeof files === 'string' ? await findFiles(files) : files;
    if (paths.length > 0 || this.#options.allowEmpty) return paths;
    const what = typeof files === 'string' ? `No file matches ${resolve(files)}.` : 'The list of files is empty.';
    throw new FatalError(`${what} If that can be right, set allowEmpty: true.`);
  }

  async #openCurrent(position: unknown): Promise<Reader<Item, unknown, Envelope>> {
    const reader = this.#readerOf(this.#paths[this.#index] as string);
    try {
      await reader.open(position, this.#session);
    } catch (error) {
      await reader.close?.();
      throw error;
    }
    this.#current = reader;
    return reader;
  }

  async #readOn(answer: Awaitable<Batch<Item> | null>, limit: number): Promise<Batch<Item, GlobPosition> | null> {
    for (let batch = await answer; ; batch = await (await this.#openCurrent(undefined)).read(limit)) {
      if (batch) return this.#wrap(batch);
      if (this.#current) {
        const path = this.#paths[this.#index] as string;
        this.#fingerprint = await addToFingerprint(this.#fingerprint, path);
        if (this.#current.envelope) this.#envelopes.push({ ...this.#current.envelope(), path });
        this.#index++;
        await this.close();
      }
      if (this.#index >= this.#paths.length) return null;
    }
  }

  /** A trailer is at the end of its file, and keeping them all would make each checkpoint large. */
  async #recallEnvelope(path: string): Promise<void> {
    const reader = this.#readerOf(path);
    if (!reader.envelope) return;
    try {
      await reader.open(undefined, this.#session);
      while (await reader.read(1000));
      this.#envelopes.push({ ...reader.envelope(), path });
    } finally {
      await reader.close?.();
    }
  }

  #wrap(batch: Batch<Item>): Batch<Item, GlobPosition> {
    const path = this.#paths[this.#index];
    const placed = (origin: Origin): Origin => {
      const isPlain = Object.getPrototypeOf(origin.record ?? 0) === Object.prototype;
      return {
        ...origin,
        record: { [FILE]: path, ...(isPlain ? (origin.record as object) : { [VALUE]: origin.record }) },
      };
    };
    return {
      items: batch.items,
      rejects: batch.rejects?.map((reject) => ({ ...reject, origin: placed(reject.origin) })),
      position: { files: this.#packed, index: this.#index, fingerprint: this.#fingerprint, inner: batch.position },
      progress: (this.#index + (batch.progress ?? 0)) / this.#paths.length,
      origin: batch.origin && ((index) => placed((batch.origin as (index: number) => Origin)(index))),
    };
  }
}
