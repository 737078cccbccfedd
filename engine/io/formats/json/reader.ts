import type { z } from 'zod';
import type { Reader } from '../../../define/reader.ts';
import { suggest } from '../../../define/suggest.ts';
import { type FilePosition, FileReader, type Scanner } from '../../input/file-reader.ts';
import type { Input } from '../../input/input.ts';
import { type ItemOf, show } from '../../input/schema.ts';
import { MAX_DEPTH } from '../../limits.ts';
import { checkFileOptions } from '../options.ts';
import { ElementRun } from './element-run.ts';
import type { JsonLinesReaderOptions } from './lines-reader.ts';
import { jsonRecords, spaceEnd, TOO_DEEP, valueEnd } from './text.ts';

export interface JsonReaderOptions<Schema> extends JsonLinesReaderOptions<Schema> {
  /** The keys that lead to the array, such as `data/orders`, if it is not the whole file. */
  path?: string;
}

/** Reads the elements of a JSON array, plain or gzipped, one by one. A whole number beyond 2^53 arrives as a bigint. */
export function jsonReader<Schema extends z.ZodType | undefined = undefined>(
  path: string,
  options: JsonReaderOptions<Schema> = {},
): Reader<ItemOf<Schema, unknown>, FilePosition, undefined> {
  checkFileOptions('jsonReader', options);
  const records = jsonRecords<ItemOf<Schema, unknown>>(options.schema);
  const keys = options.path?.split('/').filter(Boolean) ?? [];
  return new FileReader(path, options, {
    revive: records.revive,
    async begin(input) {
      for (const key of keys) await enterMember(input, key);
      const opening = await input.until(() => peek(input));
      if (opening === '{') {
        throw input.fatal(
          'expected an array and found an object. Name the key that holds the array with the path option or, if ' +
            'each line is a record, use jsonLinesReader.',
        );
      }
      await pass(input, '[');
      return new ArrayScanner(input, records, keys.length);
    },
  });
}

/** Moves to the next character that is not white space, and gives it. */
function peek(input: Input): string | undefined {
  const { bytes } = input;
  const at = spaceEnd(bytes, input.at);
  // A CR at the window's edge may be half of a line break.
  input.advance(at === bytes.length && !input.ended ? Math.max(input.at, at - 1) : at);
  return at < bytes.length ? input.text[at] : undefined;
}

function unexpected(input: Input, expected: string): Error {
  const found = input.decode(input.at, Math.min(input.at + 20, input.bytes.length)).trim();
  return input.fatal(
    `expected ${expected}, but ${found ? `found ${show(found)}` : 'the file ends. It may be cut short'}.`,
  );
}

async function pass(input: Input, mark: string): Promise<void> {
  if ((await input.until(() => peek(input))) !== mark) throw unexpected(input, `"${mark}"`);
  input.at++;
}

/** Moves past the value that begins here. False if the window does not hold all of it. */
function passValue(input: Input): boolean {
  const end = valueEnd(input.bytes, input.at);
  if (end === TOO_DEEP) throw input.fatal(`the value is nested more than ${MAX_DEPTH} deep.`);
  if (end === input.at) throw unexpected(input, 'a value');
  if (end < 0 && input.ended) throw input.fatal('the value that begins here never ends. The file may be cut short.');
  if (end < 0) return false;
  input.begin();
  input.advance(end);
  return true;
}

async function readValue(input: Input): Promise<string> {
  await input.until(() => peek(input));
  await input.until(() => passValue(input) || undefined);
  return input.decode(input.start, input.at);
}

/** Moves from the opening of an object to the value of one of its keys. */
async function enterMember(input: Input, key: string): Promise<void> {
  const seen: string[] = [];
  await pass(input, '{');
  while ((await input.until(() => peek(input))) !== '}') {
    if (seen.length > 0) await pass(input, ',');
    if ((await input.until(() => peek(input))) !== '"') throw unexpected(input, 'a key in quotes');
    const name = String(jsonRecords(undefined).item(await readValue(input), false));
    await pass(input, ':');
    if (name === key) return;
    if (seen.length < 100) seen.push(name);
    await readValue(input);
  }
  throw input.fatal(`the object has no key "${key}". ${suggest(key, seen)}`);
}

class ArrayScanner<Item> implements Scanner<Item> {
  readonly #input: Input;
  readonly #records: ReturnType<typeof jsonRecords<Item>>;
  /** The objects around the array that are still open. */
  #around: number;
  #expected: 'element' | 'comma' | 'rest' = 'element';
  #run: ElementRun | undefined;

  constructor(input: Input, records: ReturnType<typeof jsonRecords<Item>>, around: number) {
    this.#input = input;
    this.#records = records;
    this.#around = around;
  }

  next(): boolean {
    if (this.#run?.next()) return true;
    const input = this.#input;
    for (let mark = peek(input); mark !== undefined; mark = peek(input)) {
      if (this.#expected === 'rest') {
        if (!this.#passRest(mark)) return false;
      } else if (mark === ']') {
        this.#expected = 'rest';
        input.at++;
      } else if (this.#expected === 'comma') {
        if (mark !== ',') throw unexpected(input, '"," or "]"');
        this.#expected = 'element';
        input.at++;
      } else {
        if (!passValue(input)) return false;
        this.#expected = 'comma';
        this.#run = new ElementRun(input);
        return true;
      }
    }
    return false;
  }

  item(): Item {
    const value = this.#run?.value();
    if (value !== undefined) return this.#records.validate(value);
    const input = this.#input;
    return this.#records.item(input.decode(input.start, input.at), input.damaged);
  }

  record(bytes: Buffer): unknown {
    return this.#records.record(bytes);
  }

  end(): void {
    if (this.#expected !== 'rest') throw unexpected(this.#input, '"]"');
    if (this.#around > 0) throw unexpected(this.#input, '"}"');
  }

  restore(): void {
    this.#expected = 'comma';
  }

  /** What follows the array is read only to see that the file is whole, and holds no second array. */
  #passRest(mark: string): boolean {
    if (this.#around === 0) throw unexpected(this.#input, 'the end of the file after the array');
    if (mark === '}') this.#around--;
    else if (mark !== ',' && mark !== ':') return passValue(this.#input);
    this.#input.at++;
    return true;
  }
}
