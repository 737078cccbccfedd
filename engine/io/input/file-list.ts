import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { fileBlocks } from './source.ts';

export async function findFiles(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // Round brackets are far more often part of a folder's name than of a pattern.
  const literal = pattern.replace(/(?<!\\)[()]/g, '\\$&');
  const paths = await glob(literal, { absolute: isAbsolute(pattern), expandDirectories: false });
  return paths.sort().sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** At most `count` runs of neighbours, of about one size. No files make one empty run. */
export function groupBySize(paths: readonly string[], count: number): string[][] {
  const sizes = paths.map((path) => 1 + (statSync(path, { throwIfNoEntry: false })?.size ?? 0));
  let left = sizes.reduce((sum, size) => sum + size, 0);
  let [group, room]: [string[], number] = [[], left / count];
  const groups = [group];
  for (const [index, size] of sizes.entries()) {
    const unused = count - groups.length;
    if (group.length > 0 && unused > 0 && (size / 2 > room || paths.length - index <= unused)) {
      [group, room] = [[], left / unused];
      groups.push(group);
    }
    group.push(paths[index] as string);
    room -= size;
    left -= size;
  }
  return groups;
}

/** The list goes into every checkpoint. Sorted names differ little, so each keeps only what it adds to the one before. */
export function packList(paths: readonly string[]): string {
  const changes = paths.map((path, index) => {
    const before = paths[index - 1] ?? '';
    let shared = 0;
    while (shared < path.length && path[shared] === before[shared]) shared++;
    return [shared, path.slice(shared)];
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  return brotliCompressSync(JSON.stringify(changes), { params }).toString('base64');
}

export function unpackList(packed: string): string[] {
  const changes: [number, string][] = JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64')).toString());
  let path = '';
  return changes.map(([shared, rest]) => {
    path = path.slice(0, shared) + rest;
    return path;
  });
}

export async function addToFingerprint(fingerprint: number, path: string): Promise<number> {
  let crc = crc32('\0', fingerprint);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found) for await (const block of fileBlocks(path, found)) crc = crc32(block, crc);
  return crc;
}
