import { createReadStream, createWriteStream } from 'node:fs';
import { chmod, mkdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { OutputFormat } from './document.ts';
import { type Drafts, lostDraft, syncPath, unlessMissing } from './drafts.ts';

/** How to know finished output again after a crash. A stored format. */
export interface Finished {
  /** Set if the files wait in the `ready` folder. Otherwise the draft itself is published. */
  ready?: true;
  /** Each file's name, and its size and time, which a rename keeps. */
  files: [name: string, stamp: string][];
}

type Packer = (from: string, to: string) => Promise<void>;

/** Packing waits for the end, so that the file is the same at any chunk size and after any restart. */
export function pack(format: OutputFormat<never>, gzip: boolean): Packer | undefined {
  if (!format.pack && !gzip) return undefined;
  return async (from, to) => {
    const text = createReadStream(from, { highWaterMark: 256 * 1024 });
    if (format.pack) await pipeline(await format.pack(text), createWriteStream(to));
    else await pipeline(text, createGzip({ chunkSize: 64 * 1024 }), createWriteStream(to));
  };
}

async function stampOf(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(unlessMissing);
  return found && `${found.size}@${found.mtimeMs}`;
}

interface Sealing {
  draft: string;
  ready: string;
  name: string;
  packer: Packer | undefined;
  /** Makes several files in the folder, in place of one, and gives their names. */
  fill: ((folder: string) => Promise<string[]>) | undefined;
}

/** Brings a whole draft into the form in which a rename is all that is left to do. */
export async function seal({ draft, ready, name, packer, fill }: Sealing): Promise<Finished> {
  if (!packer && !fill) {
    await syncPath(draft, 'file');
    return { files: [[name, (await stampOf(draft)) as string]] };
  }
  await rm(ready, { recursive: true, force: true });
  await mkdir(ready);
  const { mode } = await stat(draft);
  const files: Finished['files'] = [];
  for (const each of (await fill?.(ready)) ?? [name]) {
    const path = join(ready, each);
    if (packer) {
      const packed = join(ready, '.packed');
      await packer(fill ? path : draft, packed);
      await rename(packed, path);
    }
    await chmod(path, mode);
    await syncPath(path, 'file');
    files.push([each, (await stampOf(path)) as string]);
  }
  await syncPath(ready, 'folder');
  await syncPath(join(ready, '..'), 'folder');
  return { ready: true, files };
}

/** Safe to repeat: a file that is gone from its hiding place counts as published only if the destination is that file. */
export async function publish(drafts: Drafts, attempt: number, { ready, files }: Finished): Promise<string[]> {
  const published: string[] = [];
  for (const [name, stamp] of files) {
    const hidden = ready ? join(drafts.path(attempt, 'ready'), name) : drafts.path(attempt, 'draft');
    const destination = join(drafts.folder, name);
    const found = await stampOf(hidden);
    if (found && Number.parseInt(found, 10) !== Number.parseInt(stamp, 10))
      throw lostDraft(destination, 'of another size');
    if (found) await rename(hidden, destination);
    else if ((await stampOf(destination)) !== stamp) throw lostDraft(destination, 'gone');
    published.push(destination);
  }
  await syncPath(drafts.folder, 'folder');
  return published;
}
