import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { FatalError } from '../../../define/errors.ts';
import { checkFile } from '../../input/source.ts';
import { MAX_DEPTH, MAX_RECORD_BYTES } from '../../limits.ts';
import { localName } from '../xml/record.ts';

const MIB = 1024 * 1024;
/** Real sheets shrink some ten to fifty times. */
const MAX_EXPANSION = 200;
const ALWAYS_ALLOWED_BYTES = 16 * MIB;
const MAX_PARTS = 20_000;

export interface XmlHandlers {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The zip that a workbook is, and the XML parts in it. */
export class Archive {
  readonly #path: string;
  readonly #zip: ZipFile;
  readonly #parts = new Map<string, Entry>();
  #stream: Readable | undefined;

  private constructor(path: string, zip: ZipFile) {
    this.#path = path;
    this.#zip = zip;
  }

  static async open(path: string): Promise<Archive> {
    checkFile(path);
    const yauzl = await import('yauzl');
    let zip: ZipFile | undefined;
    try {
      zip = await promisify<string, object, ZipFile>(yauzl.default.open)(path, { autoClose: false });
      const archive = new Archive(path, zip);
      await new Promise((resolve, reject) => {
        if ((zip as ZipFile).entryCount > MAX_PARTS) reject(new Error(`it has more than ${MAX_PARTS} parts`));
        zip?.on('entry', (entry: Entry) => archive.#parts.set(entry.fileName.toLowerCase(), entry));
        zip?.on('end', resolve).on('error', reject);
      });
      return archive;
    } catch (cause) {
      zip?.close();
      throw new FatalError(
        `${path} is not an xlsx workbook, or is damaged or cut short. If it is an old .xls, is locked with a ` +
          'password, or is CSV under another name, save it as xlsx.',
        { cause },
      );
    }
  }

  /** Its size when unpacked, or `undefined` if there is no such part. The zip reader holds the part to that size. */
  sizeOf(part: string): number | undefined {
    return this.#parts.get(part.toLowerCase())?.uncompressedSize;
  }

  /** Parses a part, and yields the number of bytes parsed after each block. */
  async *parse(part: string, handlers: XmlHandlers, maxBytes: number): AsyncGenerator<number> {
    const entry = this.#parts.get(part.toLowerCase());
    if (!entry) throw new FatalError(`${this.#path} is not a whole xlsx workbook: it lacks ${part}.`);
    const allowed = Math.min(maxBytes, Math.max(ALWAYS_ALLOWED_BYTES, MAX_EXPANSION * entry.compressedSize));
    if (entry.uncompressedSize > allowed) {
      const [size, limit] = [entry.uncompressedSize, allowed].map((bytes) => Math.ceil(bytes / MIB));
      throw new FatalError(
        `${this.#path} is refused: ${part} would expand to ${size} MiB, and the limit is ${limit} MiB.`,
      );
    }
    const { SaxesParser } = await import('saxes');
    const parser = new SaxesParser({ position: false });
    let [depth, parsed, latestTag] = [0, 0, 0];
    parser.on('doctype', () => parser.fail('it has a DOCTYPE.'));
    parser.on('opentag', ({ name, attributes }) => {
      if (++depth > MAX_DEPTH) parser.fail(`it is nested more than ${MAX_DEPTH} deep.`);
      latestTag = parsed;
      handlers.open?.(localName(name), attributes as Record<string, string>);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      handlers.close?.(localName(name));
    });
    if (handlers.text) parser.on('text', handlers.text);
    if (handlers.text) parser.on('cdata', handlers.text);

    try {
      this.#stream = await promisify<Entry, Readable>(this.#zip.openReadStream).call(this.#zip, entry);
      const decoder = new TextDecoder('utf-8', { fatal: true });
      let crc = 0;
      for await (const block of this.#stream) {
        parser.write(decoder.decode(block, { stream: true }));
        crc = crc32(block, crc);
        parsed += block.length;
        if (parsed - latestTag > MAX_RECORD_BYTES) parser.fail('a text in it has no end.');
        yield parsed;
      }
      if (crc !== entry.crc32) parser.fail('its checksum is wrong.');
      parser.close();
    } catch (cause) {
      if (cause instanceof FatalError) throw cause;
      throw new FatalError(`${this.#path} is damaged in ${part}: ${(cause as Error).message}`, { cause });
    }
  }

  async parseAll(part: string, handlers: XmlHandlers, maxBytes = 64 * MIB): Promise<void> {
    for await (const _ of this.parse(part, handlers, maxBytes));
  }

  close(): void {
    this.#stream?.destroy();
    this.#zip.close();
  }
}
