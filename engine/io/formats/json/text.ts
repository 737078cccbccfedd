import type { z } from 'zod';
import { RAW_TEXT, RecordError, validator } from '../../input/schema.ts';
import { refuseInvalidBytes, showBytes } from '../../input/window.ts';
import { STRING_OR_NUMBER } from '../../json-tokens.ts';
import { MAX_DEPTH } from '../../limits.ts';

const [QUOTE, COMMA, BACKSLASH] = [34, 44, 92];
/** With bit 32 set, `[` is `{` and `]` is `}`. */
const [OPEN, CLOSE] = [123, 125];

export const TOO_DEEP = -2;

/** Where the white space at `from` ends. */
export function spaceEnd(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] as number) <= 32) at++;
  return at;
}

/** Where the JSON value at `from` ends; -1 if not within `bytes`; or `TOO_DEEP`. It checks nothing else. */
export function valueEnd(bytes: Buffer, from: number): number {
  const size = bytes.length;
  let depth = 0;
  for (let at = from; at < size; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE) {
      for (at++; at < size; at++) {
        const inner = bytes[at];
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
      if (depth === 0) return at < size ? at + 1 : -1;
    } else if ((byte | 32) === OPEN) {
      if (++depth > MAX_DEPTH) return TOO_DEEP;
    } else if ((byte | 32) === CLOSE) {
      if (depth === 0) return at;
      if (--depth === 0) return at + 1;
    } else if (depth === 0 && (byte === COMMA || byte <= 32)) return at;
  }
  return -1;
}

const LONG_TEXT = 100_000;
const tooDeep = (): RecordError => new RecordError(`the record is nested more than ${MAX_DEPTH} deep`);

/** `JSON.parse`, except that a whole number beyond 2^53 becomes a bigint in place of being rounded. */
export function parseExactly(text: string): unknown {
  // Parsing millions of open brackets would take seconds, and most of a gigabyte.
  if (text.length > LONG_TEXT && valueEnd(Buffer.from(text.trimStart()), 0) === TOO_DEEP) throw tooDeep();
  const rounded: unknown = JSON.parse(text);
  if (!hasLargeNumber(rounded, 0)) return rounded;
  const quoted = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,1000}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
  return quoted.length === text.length ? rounded : withBigints(rounded, JSON.parse(quoted));
}

/** Also holds the value to the limit of nesting, before any other code walks it. */
function hasLargeNumber(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth >= MAX_DEPTH) throw tooDeep();
  let found = false;
  if (Array.isArray(value)) for (const part of value) found = hasLargeNumber(part, depth + 1) || found;
  else for (const key in value) found = hasLargeNumber((value as Record<string, unknown>)[key], depth + 1) || found;
  return found;
}

/** Where one reading has a number and the other has text, the text holds the number's digits. */
function withBigints(rounded: unknown, quoted: unknown): unknown {
  if (typeof rounded === 'number') return typeof quoted === 'string' ? BigInt(quoted) : rounded;
  if (typeof rounded !== 'object' || rounded === null) return rounded;
  const [parts, quotedParts] = [rounded as Record<string, unknown>, quoted as Record<string, unknown>];
  for (const key of Object.keys(parts)) parts[key] = withBigints(parts[key], quotedParts[key]);
  return parts;
}

function parseRecord(text: string, suspect: boolean): unknown {
  if (suspect) refuseInvalidBytes(text);
  try {
    return parseExactly(text);
  } catch (error) {
    if (error instanceof RecordError) throw error;
    throw new RecordError(`the record is not valid JSON: ${(error as Error).message}`);
  }
}

/** What the two JSON readers do with a record's text once they have found it. */
export function jsonRecords<Item>(schema: z.ZodType | undefined): {
  validate(value: unknown): Item;
  item(text: string, suspect: boolean): Item;
  record(bytes: Buffer): unknown;
  revive(record: unknown): Item;
} {
  const validate = validator<Item>(schema, 'field');
  return {
    validate,
    item: (text, suspect) => validate(parseRecord(text, suspect)),
    record(bytes) {
      const text = showBytes(bytes).trim();
      try {
        return parseRecord(text, true);
      } catch {
        return { [RAW_TEXT]: text };
      }
    },
    revive(record) {
      const text: unknown = Object(record)[RAW_TEXT];
      return validate(typeof text === 'string' ? parseRecord(text, true) : record);
    },
  };
}
