import { constants, ftruncateSync, writeSync } from 'node:fs';
import { copyFile, type FileHandle, mkdir, open, rename, stat } from 'node:fs/promises';
import { ByteSink } from './byte-sink.ts';
import { type Drafts, lostDraft, syncPath } from './drafts.ts';

const FLUSH_BYTES = 256 * 1024;

/** One attempt's temporary file, behind a buffer. */
export class DraftFile {
  readonly sink = new ByteSink();
  readonly path: string;
  readonly #handle: FileHandle;
  #flushed: number;
  /** After a failed sync the system may have dropped the data, and a second try would not say so. */
  #synced: Promise<void> = Promise.resolve();

  private constructor(path: string, handle: FileHandle, size: number) {
    this.path = path;
    this.#handle = handle;
    this.#flushed = size;
  }

  /** Begins as a copy of the committed part. A predecessor that wakes up still writes only to its own file. */
  static async create(
    drafts: Drafts,
    attempt: number,
    committed?: { drafts: Drafts; attempt: number; bytes: number; path: string },
  ): Promise<DraftFile> {
    const [copy, path] = [drafts.path(attempt, 'copy'), drafts.path(attempt, 'draft')];
    const size = committed?.bytes ?? 0;
    await mkdir(drafts.folder, { recursive: true });
    if (committed && size > 0) {
      const earlier = await committed.drafts.newestSince(committed.attempt);
      if (!earlier) throw lostDraft(committed.path, 'gone');
      const found = (await stat(earlier)).size;
      if (found < size) throw lostDraft(committed.path, `cut short, with ${found} of ${size} bytes`);
      await copyFile(earlier, copy, constants.COPYFILE_FICLONE);
    }
    const handle = await open(copy, size > 0 ? 'r+' : 'w');
    try {
      await handle.truncate(size);
      if (size > 0) await handle.sync();
      await rename(copy, path);
      await syncPath(drafts.folder, 'folder');
      await drafts.removeUpTo(attempt - 1);
    } catch (error) {
      await handle.close();
      throw error;
    }
    return new DraftFile(path, handle, size);
  }

  get size(): number {
    return this.#flushed + this.sink.length;
  }

  flushIfFull(): void {
    if (this.sink.length >= FLUSH_BYTES) this.flush();
  }

  /** Writing to the system's cache is quicker than handing the buffer to another thread, and nothing can overlap it. */
  flush(): void {
    const { sink } = this;
    for (let done = 0; done < sink.length; ) {
      done += writeSync(this.#handle.fd, sink.bytes, done, sink.length - done, this.#flushed + done);
    }
    this.#flushed += sink.length;
    sink.length = 0;
  }

  cutTo(size: number): void {
    if (size < this.#flushed) {
      ftruncateSync(this.#handle.fd, size);
      this.#flushed = size;
    }
    this.sink.length = size - this.#flushed;
  }

  sync(): Promise<void> {
    this.flush();
    this.#synced = this.#synced.then(() => this.#handle.datasync());
    return this.#synced;
  }

  setMode(mode: number): Promise<void> {
    return this.#handle.chmod((mode & 0o777) | 0o600);
  }

  close(): Promise<void> {
    return this.#handle.close();
  }
}
