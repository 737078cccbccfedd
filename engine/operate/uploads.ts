import { randomUUID } from 'node:crypto';
import { link, lstat, mkdir, open, readdir, rm, writeFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { executionsNeeding } from '../repository/parameter-index.ts';
import type { Repository } from '../repository/repository.ts';
import type { Page, PageQuery } from '../views/common.ts';
import { Refusal } from '../views/refusal.ts';
import type { Upload } from '../views/upload.ts';
import type { Uploads } from './contracts.ts';
import { PAGE_SIZE } from './explore/paging.ts';
import { nameProblem } from './upload-name.ts';

export interface UploadOptions {
  repository: Repository;
  folder: string;
  /** The default is 5 GB. */
  maxBytes?: number;
}

type StoredFile = Omit<Upload, 'neededBy'>;

/** A part that no bytes have reached for this long was left by a process that died. */
const STALE_PART_MS = 24 * 3_600_000;

export function createUploads({ repository, folder: given, maxBytes = 5e9 }: UploadOptions): Uploads {
  const folder = resolve(given);
  const parts = join(folder, '.parts');

  async function withNeeds(files: StoredFile[]): Promise<Upload[]> {
    const needs = await executionsNeeding(
      repository,
      files.map((file) => file.path),
    );
    return files.map((file) => ({ ...file, neededBy: needs.get(file.path) ?? [] }));
  }

  async function list({ limit = PAGE_SIZE, after }: PageQuery = {}): Promise<Page<Upload>> {
    const files = (await filesIn(folder)).filter((file) => !nameProblem(file.name) && (!after || keyOf(file) < after));
    const items = files.sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1)).slice(0, limit);
    const last = items.at(-1);
    return { items: await withNeeds(items), next: last && files.length > limit ? keyOf(last) : null };
  }

  async function get(name: string): Promise<Upload> {
    const [upload] = await withNeeds(nameProblem(name) ? [] : await storedFile(folder, name));
    if (!upload) throw new Refusal('not-found', `No uploaded file is named ${JSON.stringify(name)}.`);
    return upload;
  }

  async function save(name: string, content: AsyncIterable<Uint8Array>): Promise<Upload> {
    const problem = nameProblem(name, { isNew: true });
    if (problem) throw new Refusal('invalid-request', `A file's name ${problem}.`, { fields: { name: problem } });
    await mkdir(parts, { recursive: true });
    for (const { path, uploadedAt } of await filesIn(parts)) {
      if (Date.now() - Date.parse(uploadedAt) > STALE_PART_MS) await rm(path, { force: true });
    }
    const part = join(parts, randomUUID());
    try {
      await writeFile(part, upTo(maxBytes, content), { flag: 'wx' });
      await sync(part);
      const saved = await linkUnderFreeName(part, folder, name);
      await sync(folder);
      return await get(saved);
    } finally {
      await rm(part, { force: true });
    }
  }

  async function remove(name: string, { force = false } = {}): Promise<void> {
    const { path, neededBy } = await get(name);
    const [executionId] = neededBy;
    if (executionId !== undefined && !force) {
      const advice = 'Let that run complete or abandon it, or delete the file by force.';
      throw new Refusal('needs-confirmation', `Execution ${executionId} still needs ${name}. ${advice}`, {
        executionId,
      });
    }
    await rm(path, { force: true });
  }

  return { maxBytes, list, get, save, delete: remove };
}

/** Sorts by time, and is short enough for a page's `next`. */
function keyOf({ uploadedAt, name }: StoredFile): string {
  return `${uploadedAt}${name}`;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function filesIn(folder: string): Promise<StoredFile[]> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  return (await Promise.all(names.map((name) => storedFile(folder, name)))).flat();
}

/** Empty unless it is a plain file: a link could lead out of the folder. */
async function storedFile(folder: string, name: string): Promise<StoredFile[]> {
  const path = join(folder, name);
  const stats = await lstat(path).catch(unlessMissing);
  return stats?.isFile() ? [{ name, path, bytes: stats.size, uploadedAt: stats.mtime.toISOString() }] : [];
}

async function* upTo(maxBytes: number, content: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const piece of content) {
    bytes += piece.length;
    if (bytes > maxBytes) {
      const advice = 'Copy the file to the server, and give its path as the parameter.';
      throw new Refusal('too-large', `An upload may have at most ${maxBytes.toLocaleString('en')} bytes. ${advice}`);
    }
    yield piece;
  }
}

async function sync(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Unlike a rename, a link fails if the name is taken, so that two uploads can never replace each other. */
async function linkUnderFreeName(part: string, folder: string, name: string): Promise<string> {
  const ending = /\.\w+\.gz$/i.exec(name)?.[0] ?? extname(name);
  const stem = name.slice(0, name.length - ending.length);
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${stem}-${number}${ending}`;
    try {
      await link(part, join(folder, candidate));
      return candidate;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
