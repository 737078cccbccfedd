import { createHash } from 'node:crypto';
import { open, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { FatalError } from '../../define/errors.ts';

/** `draft` is what an attempt writes, `copy` a draft that is not yet whole, and `ready` a folder of finished files. */
type Stage = 'draft' | 'copy' | 'ready';

/** The hidden files beside a destination in which one pass of a step prepares it. Each attempt has its own. */
export class Drafts {
  readonly folder: string;
  readonly #prefix: string;

  constructor(destination: string, checkpointId: string) {
    const name = basename(destination);
    const id = createHash('sha256').update(`${checkpointId}/${name}`).digest('hex').slice(0, 16);
    this.folder = dirname(destination);
    this.#prefix = `.${name.replace(/[^\w.-]/g, '_').slice(0, 60)}.${id}.`;
  }

  path(attempt: number, stage: Stage): string {
    return join(this.folder, `${this.#prefix}${attempt}.${stage}`);
  }

  /** A later attempt's draft begins with the same committed part, and has replaced the one that it was copied from. */
  async newestSince(attempt: number): Promise<string | undefined> {
    const attempts = (await this.#list()).filter((each) => each.stage === 'draft' && each.attempt >= attempt);
    return attempts.sort((a, b) => b.attempt - a.attempt)[0]?.path;
  }

  /** Never touches a later attempt's files, so an attempt that was given up for dead can do no harm. */
  async removeUpTo(attempt: number): Promise<void> {
    for (const each of await this.#list()) {
      if (each.attempt <= attempt) await rm(each.path, { recursive: true, force: true });
    }
  }

  async #list(): Promise<{ path: string; attempt: number; stage: string | undefined }[]> {
    const names = await readdir(this.folder).catch(unlessMissing);
    return (names ?? [])
      .filter((name) => name.startsWith(this.#prefix))
      .map((name) => {
        const [attempt, stage] = name.slice(this.#prefix.length).split('.');
        return { path: join(this.folder, name), attempt: Number(attempt), stage };
      });
  }
}

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Makes a file's content, or a folder's names, survive a power cut. */
export async function syncPath(path: string, kind: 'file' | 'folder'): Promise<void> {
  // Windows cannot open a folder, and journals its names anyway.
  if (kind === 'folder' && process.platform === 'win32') return;
  const handle = await open(path, kind === 'file' ? 'r+' : 'r');
  await handle.sync().finally(() => handle.close());
}

export function lostDraft(destination: string, what: string): FatalError {
  return new FatalError(
    `Cannot go on with ${destination}: the hidden file beside it that held the work so far is ${what}. Put it back, ` +
      'or abandon this run and launch a new one.',
  );
}
