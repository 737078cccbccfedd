import { closeSync, createReadStream, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { FatalError } from '../../define/errors.ts';
import { suggest } from '../../define/suggest.ts';

/** Below 128 KB, from which V8 and the C library ask the system for new pages each time. */
export const BLOCK_BYTES = 112 * 1024;
const BLOCKS_IN_ONE_GO = 64;

/** A file's content as UTF-8. What was not valid in the file's own encoding is not valid here either. */
export interface Source {
  /** A block is only lent: the next one may overwrite it. */
  blocks: AsyncIterator<Buffer>;
  /** The share of the file that lies before this offset of its content. */
  shareBefore(offset: number): number;
  /** Makes `blocks` go on from this offset, if the content is the file's own bytes. Says whether it did. */
  seek?(offset: number): boolean;
  /** What a line of the content is to the user, if not a line. */
  unit?: string;
  close(): void;
}

/** A label, or a way to find the one that a file declares in its first bytes. A byte order mark overrules both. */
export type Encoding = string | ((head: Buffer) => string | undefined) | undefined;

/** Throws, with a hint, unless there is a file to read. */
export function checkFile(path: string): Stats {
  let found: Stats | undefined;
  try {
    found = statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new FatalError(`Cannot read ${resolve(path)}: ${(error as Error).message}`);
  }
  if (!found) throw new FatalError(`The file ${resolve(path)} does not exist.${hintAtMissing(path)}`);
  if (found.isDirectory()) throw new FatalError(`${resolve(path)} is a folder. To read its files, use globReader.`);
  return found;
}

function hintAtMissing(path: string): string {
  if (path.includes('*')) return ' To read the files that match a pattern, use globReader.';
  try {
    const hint = suggest(basename(path), readdirSync(dirname(path)));
    return hint.startsWith('Did you mean') ? ` ${hint}` : '';
  } catch {
    return ' Its folder cannot be opened either.';
  }
}

/** A file is read on this thread into one buffer, which is quicker than a stream. A pipe may have to wait. */
export async function* fileBlocks(path: string, found: Stats, start = 0): AsyncGenerator<Buffer> {
  if (!found.isFile()) return yield* createReadStream(path);
  const file = openSync(path, 'r');
  const block = Buffer.allocUnsafe(BLOCK_BYTES);
  try {
    for (let at = start, count = 1; ; count++) {
      // Passing over a large file must not hold up a stop, or a lease in the same process.
      if (count % BLOCKS_IN_ONE_GO === 0) await setImmediate();
      const size = readSync(file, block, 0, block.length, at);
      if (size === 0) return;
      at += size;
      yield block.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

/** The tables of encodings take as long to load as 50,000 rows to read, so plain UTF-8 does without them. */
async function encodingOf(path: string, head: Buffer, encoding: Encoding): Promise<string> {
  const given = (typeof encoding === 'function' ? encoding(head) : encoding) ?? 'utf-8';
  if (given.toLowerCase() === 'utf-8' && (head[0] ?? 0) < 0xfe) return 'utf-8';
  const { getBOMEncoding, normalizeEncoding } = await import('@exodus/bytes/encoding-lite.js');
  const name = getBOMEncoding(head) ?? normalizeEncoding(given);
  if (name) return name;
  throw new FatalError(`The encoding "${given}" of ${path} is unknown. Use one such as windows-1252.`);
}

export async function openTextFile(path: string, encoding: Encoding): Promise<Source> {
  const found = checkFile(path);
  let file = fileBlocks(path, found);
  let isVerbatim = true;
  let taken = 0;
  let delivered = 0;

  async function* counted(): AsyncGenerator<Buffer> {
    for await (const block of file) {
      taken += block.length;
      yield block;
    }
  }

  async function* content(): AsyncGenerator<Buffer> {
    let [head, blocks] = await peek(counted());
    if (head[0] === 0x1f && head[1] === 0x8b) {
      isVerbatim = false;
      // A failure reaches the reader through the stream itself.
      [head, blocks] = await peek(pipeline(copies(blocks), createGunzip({ chunkSize: BLOCK_BYTES }), () => {}));
    }
    if (head.toString('latin1', 0, 4) === 'PK\x03\x04') {
      throw new FatalError(`${path} is a zip archive, not text. Unpack it or, if it is a workbook, use xlsxReader.`);
    }
    const name = await encodingOf(path, head, encoding);
    isVerbatim &&= name === 'utf-8';
    for await (const block of name === 'utf-8' ? blocks : transcode(blocks, name)) {
      delivered += block.length;
      yield block;
    }
  }

  const source: Source = {
    blocks: content(),
    seek(offset) {
      if (!isVerbatim) return false;
      source.close();
      source.blocks = file = fileBlocks(path, found, offset);
      return true;
    },
    shareBefore: (offset) => Math.min(1, ((offset / delivered) * taken) / found.size) || 0,
    close: () => void file.return(undefined).catch(() => {}),
  };
  return source;
}

/** The first block, and all the blocks, that one included. */
async function peek(stream: AsyncIterable<Buffer>): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const rest = stream[Symbol.asyncIterator]();
  const first = await rest.next();
  async function* all(): AsyncGenerator<Buffer> {
    for (let next = first; !next.done; next = await rest.next()) yield next.value;
  }
  return [first.value ?? Buffer.alloc(0), all()];
}

async function* copies(blocks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const block of blocks) yield Buffer.from(block);
}

/** Invalid bytes become 0xFF, so that the record that holds them is rejected with its line, and the rest is read. */
async function* transcode(blocks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  const [lenient, strict] = [new TextDecoder(encoding), new TextDecoder(encoding, { fatal: true })];
  let damaged = false;
  const convert = (block: Buffer | undefined): Buffer => {
    const options = { stream: block !== undefined };
    const bytes = Buffer.from(lenient.decode(block, options));
    try {
      if (!damaged) strict.decode(block, options);
    } catch {
      damaged = true;
    }
    return damaged ? Buffer.from(bytes.toString('latin1').replaceAll('\xef\xbf\xbd', '\xff'), 'latin1') : bytes;
  };
  for await (const block of blocks) yield convert(block);
  yield convert(undefined);
}
