import { z } from 'zod';
import { checkRequest } from '../../engine/views/check.ts';
import { Count, Id } from '../../engine/views/common.ts';
import { Refusal } from '../../engine/views/refusal.ts';

export const MAX_BODY_BYTES = 1024 * 1024;
export const MAX_BODY_DEPTH = 64;

/** A name in a path means the same in every endpoint. */
export const PathValues = z
  .object({
    name: z.string().max(255),
    key: z.string().max(254).describe("An id, or a user's e-mail address, or a token's name"),
    id: Id.describe("An execution's id"),
    stepId: Id.describe("A step execution's id"),
    skippedId: Count.describe("A skipped record's id"),
    scheduleId: Id.describe('The id of a schedule, a trigger or a backfill'),
    firingId: Id.describe("A firing's id"),
    index: Count.describe("The file's place in the step's `files`, from 0"),
  })
  .partial();
export type PathValues = z.infer<typeof PathValues>;

/** Text that does not fit is left as it is, for the schema to refuse. */
function convert(schema: unknown, texts: string[]): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return convert(schema.unwrap(), texts);
  if (schema instanceof z.ZodArray) return texts.flatMap((text) => text.split(','));
  const [text = '', ...others] = texts;
  if (others.length > 0) return texts;
  if (schema instanceof z.ZodNumber && /^-?\d+$/.test(text)) return Number(text);
  if (schema instanceof z.ZodBoolean && /^(true|false)$/.test(text)) return text === 'true';
  return text;
}

function parseTexts(schema: z.ZodObject, texts: URLSearchParams, place: string): unknown {
  // PostgreSQL takes no NUL in a text.
  if ([...texts.values()].some((text) => text.includes('\0'))) {
    throw new Refusal('invalid-request', `The ${place} holds a NUL character.`);
  }
  const entries = [...new Set(texts.keys())].map((name) => [name, convert(schema.shape[name], texts.getAll(name))]);
  // A misspelt filter would otherwise give everything.
  return checkRequest(schema.strict(), Object.fromEntries(entries), place);
}

export function parsePath(values: Record<string, string>): PathValues {
  const texts = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, decodeURIComponent(value)]));
  return parseTexts(PathValues, texts, 'path') as PathValues;
}

export function parseQuery(schema: z.ZodObject | undefined, url: URL): unknown {
  return parseTexts(schema ?? z.object({}), url.searchParams, 'query');
}

function cutShort(): never {
  throw new Refusal('invalid-request', 'The connection ended before the body did.');
}

/** The request's bytes. Too many are refused before any is read, if the request states its length. */
export function bodyBytes(request: Request, maxBytes: number): AsyncIterable<Uint8Array> {
  const tooLarge = (): Refusal =>
    new Refusal('too-large', `The body is larger than the limit of ${maxBytes.toLocaleString('en')} bytes.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();
  return (async function* () {
    // A reader, since leaving a `for await` would close the connection before the refusal is sent.
    const reader = request.body?.getReader();
    const read = (): Promise<ReadableStreamReadResult<Uint8Array>> | undefined => reader?.read().catch(cutShort);
    let size = 0;
    for (let piece = await read(); piece?.value; piece = await read()) {
      size += piece.value.length;
      if (size > maxBytes) throw tooLarge();
      yield piece.value;
    }
  })();
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** An empty body stands for `{}`. */
export async function parseBody(schema: z.ZodType, request: Request): Promise<unknown> {
  const pieces: Uint8Array[] = [];
  for await (const piece of bodyBytes(request, MAX_BODY_BYTES)) pieces.push(piece);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(pieces)) || '{}');
  } catch (error) {
    // The parser's own message quotes the body, which may hold a secret.
    const position = /position \d+/.exec(String(error));
    throw new Refusal('invalid-request', `The body is not valid JSON in UTF-8${position ? `, at ${position}` : ''}.`);
  }
  if (isDeeperThan(value, MAX_BODY_DEPTH)) {
    throw new Refusal('too-large', `The body is nested more than ${MAX_BODY_DEPTH} levels deep.`);
  }
  return checkRequest(schema, value, 'body');
}
