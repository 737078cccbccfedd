import { appendFileSync, createReadStream } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FatalError } from '../../define/errors.ts';
import { ByteSink } from './byte-sink.ts';
import type { Document } from './document.ts';
import { lostDraft } from './drafts.ts';
import { ValueError } from './values.ts';

export interface Split<Item> {
  /** Begins a new file after so many records. */
  every?: number;
  /** Gives each key its own file. A key is text, a number or a boolean; an item with any other is a bad record. */
  by?: (item: Item) => unknown;
}

const MAX_FILES = 10_000;
const MAX_KEY_BYTES = 150;
const BLOCK_BYTES = 256 * 1024;
const MAX_BUFFERED_BYTES = 8 * 1024 * 1024;
/** A frame opens with the lengths of its key and of its record. */
const FRAME_HEAD = 5;

/** Turns `sales.csv.gz` into `sales` + `addition` + `.csv.gz`. */
export function beforeExtension(name: string, addition: string): string {
  return name.replace(/(?<=.)(\.\w+)?(\.gz)?$/i, (extension) => addition + extension);
}

/** A key is a user's text, so all that could mean something in a path is spelled as in a URL. */
function keyInName(key: string): string {
  const spell = (text: string): string => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
  return key.replace(/^\.|[^\p{L}\p{N}\p{M} _.@+-]/gu, spell) || '(empty)';
}

interface Part {
  name: string;
  /** Where it will be published. */
  path: string;
  count: number;
  sink: ByteSink | undefined;
}

/**
 * Records for several files go into one draft, each framed with its key, and are dealt out at the end. So a checkpoint
 * is one offset and one sync, however many files there are.
 */
export class Splitting<Item> {
  readonly #folder: string;
  readonly #template: string;
  readonly #split: Split<Item>;
  readonly #document: Document<Item>;
  readonly #keyNames = new Map<unknown, string>();

  constructor(path: string, split: Split<Item>, document: Document<Item>) {
    const { every, by } = split;
    if (/\{(key|part)\}/.test(dirname(path))) throw new FatalError(`In ${path}, only the file's name may vary.`);
    let name = basename(path);
    if (by && !name.includes('{key}')) name = beforeExtension(name, '-{key}');
    if (every && !name.includes('{part}')) name = beforeExtension(name, '-{part}');
    this.#folder = dirname(path);
    this.#template = name;
    this.#split = split;
    this.#document = document;
  }

  add(sink: ByteSink, item: Item): void {
    const key = this.#split.by ? this.#keyName(this.#split.by(item)) : '';
    const start = sink.length;
    sink.reserve(FRAME_HEAD);
    sink.length += FRAME_HEAD;
    sink.text(key);
    const recordStart = sink.length;
    this.#document.record(sink, item);
    sink.bytes[start] = recordStart - start - FRAME_HEAD;
    sink.bytes.writeUInt32LE(sink.length - recordStart, start + 1);
  }

  /** Makes the files in `folder`, and gives their names. */
  async deal(draft: string, folder: string): Promise<string[]> {
    const parts: Part[] = [];
    const latest = new Map<string, { part: Part; number: number }>();
    const taken = new Set<string>();
    const flush = (part: Part): void => {
      if (part.sink) appendFileSync(join(folder, part.name), part.sink.view());
      part.sink = undefined;
    };
    const end = async (part: Part): Promise<void> => {
      part.sink ??= new ByteSink(256);
      await this.#document.end(part.sink, { path: part.path, count: part.count });
      flush(part);
    };
    const isFull = (part: Part): boolean => part.count === this.#split.every;
    const partFor = (key: string): Part => {
      const known = latest.get(key);
      if (known && !isFull(known.part)) return known.part;
      const number = (known?.number ?? 0) + 1;
      const name = this.#nameOf(key, number, taken);
      const part = { name, path: join(this.#folder, name), count: 0, sink: undefined };
      latest.set(key, { part, number });
      if (parts.push(part) > MAX_FILES) throw this.#tooMany();
      return part;
    };

    let buffered = 0;
    let rest: Buffer = Buffer.alloc(0);
    for await (const block of createReadStream(draft, { highWaterMark: BLOCK_BYTES })) {
      const bytes = rest.length > 0 ? Buffer.concat([rest, block]) : (block as Buffer);
      let at = 0;
      while (at + FRAME_HEAD <= bytes.length) {
        const start = at + FRAME_HEAD + (bytes[at] as number);
        const next = start + bytes.readUInt32LE(at + 1);
        if (next > bytes.length) break;
        const part = partFor(start === at + FRAME_HEAD ? '' : bytes.toString(undefined, at + FRAME_HEAD, start));
        part.sink ??= new ByteSink(256);
        this.#document.lead(part.sink, part.count++, part.path);
        part.sink.append(bytes.subarray(start, next));
        if (isFull(part)) await end(part);
        at = next;
      }
      rest = bytes.subarray(at);
      buffered += at;
      if (buffered < MAX_BUFFERED_BYTES) continue;
      parts.forEach(flush);
      buffered = 0;
    }
    if (rest.length > 0) throw lostDraft(join(this.#folder, this.#template), 'damaged');
    for (const part of parts) if (!isFull(part)) await end(part);
    return parts.map((part) => part.name);
  }

  #keyName(key: unknown): string {
    const known = this.#keyNames.get(key);
    if (known !== undefined) return known;
    if (key === undefined || typeof key === 'object') throw new ValueError(`its key for a file is ${key}, not text`);
    const name = keyInName(String(key));
    if (Buffer.byteLength(name) > MAX_KEY_BYTES) throw new ValueError("its key is too long for a file's name");
    if (this.#keyNames.set(key, name).size > MAX_FILES) throw this.#tooMany();
    return name;
  }

  /** Keys that differ only in letter case would share a file on Windows and macOS, so the later one gets a number. */
  #nameOf(key: string, number: number, taken: Set<string>): string {
    const name = this.#template.replace(/\{key\}|\{part\}/g, (slot) =>
      slot === '{key}' ? key : String(number).padStart(5, '0'),
    );
    for (let copy = 1; ; copy++) {
      const candidate = copy === 1 ? name : beforeExtension(name, `~${copy}`);
      const folded = candidate.normalize().toLowerCase();
      if (taken.has(folded)) continue;
      taken.add(folded);
      return candidate;
    }
  }

  #tooMany(): FatalError {
    const limit = MAX_FILES.toLocaleString('en-US');
    return new FatalError(`${this.#template} would be split into more than ${limit} files. Split it more coarsely.`);
  }
}
