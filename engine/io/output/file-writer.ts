import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { DataError, FatalError } from '../../define/errors.ts';
import type { IoSession } from '../../define/session.ts';
import type { Writer } from '../../define/writer.ts';
import { Document, type OutputFormat } from './document.ts';
import { DraftFile } from './draft-file.ts';
import { Drafts, unlessMissing } from './drafts.ts';
import { type Finished, pack, publish, seal } from './publish.ts';
import { beforeExtension, type Split, Splitting } from './split.ts';
import { ValueError } from './values.ts';

export interface FileWriterOptions<Item> {
  /** The default is whether the path ends in `.gz`. */
  gzip?: boolean;
  /** Writes several files. `{part}` and `{key}` in the file's name say where their numbers and keys go. */
  split?: Split<Item>;
}

/** A stored format. */
export interface OutputPosition {
  /** The destination, and the attempt whose draft has so many bytes. */
  path: string;
  attempt: number;
  bytes: number;
  records: number;
  columns?: readonly string[];
  finished?: Finished;
  /** Destinations that earlier attempts were given, beside which their drafts still lie. */
  formerPaths?: string[];
}

/** What all file writers share: a hidden draft that follows the checkpoint, and is published whole or not at all. */
export class FileWriter<Item> implements Writer<Item, OutputPosition> {
  readonly #given: string;
  readonly #options: FileWriterOptions<Item> & { encoding?: string };
  readonly #format: OutputFormat<Item>;
  #path = '';
  #attempt = 0;
  #records = 0;
  #finished: Finished | undefined;
  #formerPaths: string[] = [];
  #drafts!: Drafts;
  #draft!: DraftFile;
  #document!: Document<Item>;
  #splitting: Splitting<Item> | undefined;

  constructor(path: string, options: FileWriterOptions<Item> & { encoding?: string }, format: OutputFormat<Item>) {
    if (typeof path !== 'string' || !path) throw new FatalError(`A file writer needs a path, and was given ${path}.`);
    this.#given = resolve(path);
    this.#options = options;
    this.#format = format;
  }

  async open(position: OutputPosition | undefined, session: IoSession): Promise<void> {
    await this.close();
    const path = this.#destination(session);
    const { split, encoding } = this.#options;
    this.#path = path;
    this.#attempt = session.attempt;
    this.#records = position?.records ?? 0;
    this.#finished = undefined;
    this.#formerPaths = pathsOf(position).filter((each) => each !== path);
    this.#format.columns?.restore(position?.records ? position.columns : undefined);
    this.#document = await Document.load(this.#format, encoding);
    this.#splitting = split && new Splitting(path, split, this.#document);
    this.#drafts = new Drafts(path, session.checkpointId);
    await session.lock(path);
    try {
      const existing = await stat(path).catch(unlessMissing);
      if (existing && !existing.isFile()) throw new FatalError(`Cannot write ${path}: it is a folder or a device.`);
      const committed = position && { ...position, drafts: new Drafts(position.path, session.checkpointId) };
      this.#draft = await DraftFile.create(this.#drafts, session.attempt, committed);
      // Replacing a private file must not make its content public.
      if (existing) await this.#draft.setMode(existing.mode);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  write(items: Item[]): void {
    const draft = this.#draft;
    const document = this.#document;
    const { sink } = draft;
    let index = 0;
    try {
      for (; index < items.length; index++) {
        const item = items[index] as Item;
        if (this.#records === 0) this.#format.columns?.valuesOf(item as never);
        if (this.#splitting) this.#splitting.add(sink, item);
        else {
          document.lead(sink, this.#records, this.#path);
          document.record(sink, item);
        }
        this.#records++;
        draft.flushIfFull();
      }
    } catch (error) {
      if (!(error instanceof ValueError)) throw this.#explain(error);
      throw new DataError(`Cannot write the record to ${basename(this.#path)}: ${error.message}`, { itemIndex: index });
    }
  }

  position(): OutputPosition {
    const position: OutputPosition = {
      path: this.#path,
      attempt: this.#attempt,
      bytes: this.#draft.size,
      records: this.#records,
    };
    if (this.#format.columns?.names) position.columns = this.#format.columns.names;
    if (this.#finished) position.finished = this.#finished;
    if (this.#formerPaths.length > 0) position.formerPaths = this.#formerPaths;
    return position;
  }

  rewind(position: OutputPosition): void {
    this.#draft.cutTo(position.bytes);
    this.#records = position.records;
    this.#finished = position.finished;
    this.#format.columns?.restore(position.columns);
  }

  async sync(): Promise<void> {
    try {
      await this.#draft.sync();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  async finish(): Promise<void> {
    const draft = this.#draft;
    const packer = pack(this.#format, this.#options.gzip ?? /\.gz$/i.test(this.#path));
    const ready = this.#drafts.path(this.#attempt, 'ready');
    try {
      if (!this.#splitting) await this.#document.end(draft.sink, { path: this.#path, count: this.#records });
      draft.flush();
      const fill = this.#splitting
        ? (folder: string) => (this.#splitting as Splitting<Item>).deal(draft.path, folder)
        : undefined;
      this.#finished = await seal({ draft: draft.path, ready, name: basename(this.#path), packer, fill });
    } catch (error) {
      throw this.#explain(error);
    }
  }

  async publish(position: OutputPosition, { session }: { session: IoSession }): Promise<string[]> {
    const { path, attempt, finished } = position;
    const drafts = new Drafts(path, session.checkpointId);
    this.#path = path;
    await session.lock(path);
    try {
      if (!finished) throw new FatalError(`Cannot publish ${path}: it was never finished.`);
      const files = await publish(drafts, attempt, finished);
      await this.discard(position, session);
      return files;
    } catch (error) {
      throw this.#explain(error);
    }
  }

  async discard(position: OutputPosition | undefined, session: IoSession): Promise<void> {
    for (const path of new Set([this.#destination(session), ...pathsOf(position)])) {
      await new Drafts(path, session.checkpointId).removeUpTo(session.attempt);
    }
  }

  async close(): Promise<void> {
    await this.#draft?.close();
  }

  #destination({ replayId }: IoSession): string {
    if (replayId === undefined) return this.#given;
    return join(dirname(this.#given), beforeExtension(basename(this.#given), `.replay-${replayId}`));
  }

  /** A fault of the disk is no record's, and must name the file that the user knows. */
  #explain(error: unknown): unknown {
    const { syscall, code, message } = Object(error) as NodeJS.ErrnoException;
    if (!syscall) return error;
    const reason = code === 'ENOSPC' || code === 'EDQUOT' ? 'the disk is full. Make room, then restart.' : message;
    return new FatalError(`Cannot write ${this.#path}: ${reason}`, { cause: error });
  }
}

function pathsOf(position: OutputPosition | undefined): string[] {
  return position ? [position.path, ...(position.formerPaths ?? [])] : [];
}
