import { mkdirSync } from 'node:fs';
import { lstat, open, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Config } from '../config/config.ts';
import { CONFIG_FILE } from '../config/package.ts';
import { Refusal } from '../views/refusal.ts';

export type FileUse = 'input' | 'output';

export interface OpenFile {
  name: string;
  bytes: number;
  content: AsyncIterable<Uint8Array>;
}

/** Where a path leads once links are followed, though its end need not exist. Null if there is no telling. */
async function realPlace(path: string): Promise<string | null> {
  try {
    return await realpath(path);
  } catch (error) {
    // What exists and yet has no real path is a link to nowhere, and a writer could follow it.
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT' && !(await lstat(path).catch(() => null));
    const parent = isMissing ? await realPlace(dirname(path)) : null;
    return parent && join(parent, basename(path));
  }
}

async function liesIn(place: string, folders: string[]): Promise<boolean> {
  return (await Promise.all(folders.map(realPlace))).some((folder) => {
    const way = folder === null ? '..' : relative(folder, place);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  });
}

/** Decides which files a request from the web may name. */
export class FileGuard {
  /** Within the data folder, and always open. */
  readonly #own: Record<FileUse, string[]>;
  readonly #configured: Record<FileUse, string[]>;
  /** Closed even where a configured folder holds them. */
  readonly #private: string[];

  constructor(
    { data, jobs, databaseUrl }: { data: string; jobs: string; databaseUrl: string },
    { inputFolders, outputFolders }: Pick<Config, 'inputFolders' | 'outputFolders'>,
  ) {
    const outputs = resolve(data, 'outputs');
    mkdirSync(outputs, { recursive: true });
    const sqliteFile = /^sqlite:(.+)/.exec(databaseUrl)?.[1];
    const repositoryFiles = sqliteFile ? ['', '-wal', '-shm'].map((ending) => sqliteFile + ending) : [];
    this.#own = { input: [resolve(data, 'uploads'), outputs], output: [outputs] };
    this.#configured = { input: [...inputFolders, ...outputFolders], output: outputFolders };
    this.#private = [data, jobs, '.env', CONFIG_FILE, ...repositoryFiles];
  }

  /**
   * Why the path may not be used, or null if it may. The answer does not tell whether the file exists.
   * With `ownsUpload`, what can be read leaves out other people's uploads and whatever jobs have written.
   */
  async objection(path: string, use: FileUse, ownsUpload?: (name: string) => Promise<boolean>): Promise<string | null> {
    const place = await this.#admit(path, use);
    if (!place) {
      const folders = [...this.#own[use], ...this.#configured[use]].map((folder) => relative('.', folder) || '.');
      const advice = use === 'input' ? 'Upload the file, or have its folder added' : 'Other folders can be added';
      return `From the web, it must lie in ${folders.join(' or ')}. ${advice} to the setting ${use}Folders.`;
    }
    if (use === 'output' || !ownsUpload) return null;
    const isWritten = await liesIn(place, [...this.#own.output, ...this.#configured.output]);
    const isOthers = (await liesIn(place, this.#own.input)) && !(await ownsUpload(basename(place)));
    return isWritten || isOthers
      ? 'A role that is limited to some jobs reads only its own uploads and the input folders.'
      : null;
  }

  async open(path: string): Promise<OpenFile> {
    const name = basename(path);
    const place = await this.#admit(path, 'input');
    if (!place) {
      throw new Refusal('forbidden', 'It cannot be downloaded, since its folder is not in the setting outputFolders.');
    }
    const stats = await lstat(place).catch(() => null);
    if (!stats?.isFile()) throw new Refusal('not-found', `${name} is no longer there.`);
    // Opened only when it is read, so that a reply that is never sent leaves nothing open.
    async function* content(file: string): AsyncIterable<Uint8Array> {
      yield* (await open(file)).createReadStream();
    }
    return { name, bytes: stats.size, content: content(place) };
  }

  async #admit(path: string, use: FileUse): Promise<string | null> {
    // The engine resolves a parameter in the same way before any link is followed.
    const place = await realPlace(resolve(path));
    if (place === null) return null;
    if (await liesIn(place, this.#own[use])) return place;
    return (await liesIn(place, this.#configured[use])) && !(await liesIn(place, this.#private)) ? place : null;
  }
}
