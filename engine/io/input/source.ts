import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FatalError } from '../../define/errors.ts';
import { suggest } from '../../define/suggest.ts';

export const BLOCK_BYTES = 256 * 1024;

/** A file's content as UTF-8. What was not valid in the file's own encoding is not valid here either. */
export interface Source {
  blocks: AsyncIterator<Buffer>;
  /** The share of the file that lies before this offset of its content. */
  shareBefore(offset: number): number;
  /** What a line of the content is to the user, if not a line. */
  unit?: string;
  close(): void;
}

/** A label, or a way to find the one that a file declares in its first bytes. A byte order mark overrules both. */
export type Encoding = string | ((head: Buffer) => string | undefined) | undefined;

export async function fileSize(path: string): Promise<number> {
  const found = await stat(path).catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw new FatalError(`Cannot read ${resolve(path)}: ${error.message}`);
    throw new FatalError(`The file ${resolve(path)} does not exist.${await hintAtMissing(path)}`);
  });
  if (found.isDirectory()) throw new FatalError(`${resolve(path)} is a folder. To read its files, use globReader.`);
  return found.size;
}

async function hintAtMissing(path: string): Promise<string> {
  if (path.includes('*')) return ' To read the files that match a pattern, use globReader.';
  const neighbours = await readdir(dirname(path)).catch(() => undefined);
  if (!neighbours) return ' Nor does its folder.';
  const hint = suggest(basename(path), neighbours);
  return hint.startsWith('Did you mean') ? ` ${hint}` : '';
}

export async function openTextFile(path: string, encoding: Encoding): Promise<Source> {
  const size = await fileSize(path);
  const { getBOMEncoding, normalizeEncoding } = await import('@exodus/bytes/encoding-lite.js');
  const file = createReadStream(path, { highWaterMark: Math.min(BLOCK_BYTES, size + 1024) });
  let delivered = 0;

  async function* content(): AsyncGenerator<Buffer> {
    let [head, blocks] = await peek(file);
    if (head[0] === 0x1f && head[1] === 0x8b) {
      // A failure reaches the reader through the stream itself.
      [head, blocks] = await peek(pipeline(blocks, createGunzip({ chunkSize: BLOCK_BYTES }), () => {}));
    }
    if (head.toString('latin1', 0, 4) === 'PK\x03\x04') {
      throw new FatalError(`${path} is a zip archive, not text. Unpack it or, if it is a workbook, use xlsxReader.`);
    }
    const label = getBOMEncoding(head) ?? (typeof encoding === 'function' ? encoding(head) : encoding) ?? 'utf-8';
    const name = normalizeEncoding(label);
    if (!name) throw new FatalError(`The encoding "${label}" of ${path} is unknown. Use one such as windows-1252.`);
    for await (const block of name === 'utf-8' ? blocks : transcode(blocks, name)) {
      delivered += block.length;
      yield block;
    }
  }

  return {
    blocks: content(),
    shareBefore(offset) {
      const packed = delivered > file.bytesRead || file.bytesRead - delivered > 2 * BLOCK_BYTES || file.readableEnded;
      return Math.min(1, (packed ? (offset / delivered) * file.bytesRead : offset) / size) || 0;
    },
    close: () => file.destroy(),
  };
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
