import { isUtf8 } from 'node:buffer';
import type { Tables } from '../tables/database.ts';
import { listOf } from '../tables/rows.ts';
import { MOST_DEPTH, readJavaStream } from './java-stream.ts';

export const MOST_CHARACTERS = 1_000_000;

/** Jackson writes a value's class beside it: as a member of an object, or as the first of a pair. */
function withoutTypes(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MOST_DEPTH) throw new Error(`it is nested more than ${MOST_DEPTH} levels deep`);
  if (!Array.isArray(value)) {
    const members = Object.entries(value).filter(([name]) => name !== '@class');
    return Object.fromEntries(members.map(([name, inner]) => [name, withoutTypes(inner, depth + 1)]));
  }
  const [type, inner] = value;
  if (value.length !== 2 || typeof type !== 'string' || !/^(\[+L?)?java\.[\w.$]+;?$/.test(type)) {
    return value.map((item) => withoutTypes(item, depth + 1));
  }
  return /\.(Date|Timestamp)$/.test(type) && typeof inner === 'number'
    ? new Date(inner).toJSON()
    : withoutTypes(inner, depth + 1);
}

/** Spring Batch 4 stores each byte of its UTF-8 as a character. */
function decoded(text: string): string {
  const bytes = Buffer.from(text, 'latin1');
  return isUtf8(bytes) && bytes.toString('latin1') === text ? bytes.toString() : text;
}

function parseJson(text: string): unknown {
  // Longs and decimals that a JSON number would round stay text.
  const exact = text.replace(
    /\["java\.(lang\.Long|math\.Big\w+)",(-?\d[\d.E+-]*)\]/g,
    (pair, type: string, digits: string) =>
      type === 'lang.Long' && Number.isSafeInteger(Number(digits)) ? pair : `"${digits}"`,
  );
  try {
    return JSON.parse(exact);
  } catch {
    throw new Error('it is neither Java serialization nor JSON');
  }
}

/** A stored context as plain data, or else a sentence that says why it is not shown. */
export function readContext(text: string): unknown {
  try {
    if (text.length > MOST_CHARACTERS)
      throw new Error(`it is longer than ${MOST_CHARACTERS.toLocaleString('en')} characters`);
    return withoutTypes(
      text.startsWith('rO0AB') ? readJavaStream(Buffer.from(text, 'base64')) : parseJson(decoded(text)),
      0,
    );
  } catch (error) {
    return `This context is not shown, because ${(error as Error).message}.`;
  }
}

export async function contextOf({ query, prefix }: Tables, of: 'JOB' | 'STEP', id: number): Promise<unknown> {
  const [row] = await query<{ text: string }>(
    `SELECT SUBSTR(COALESCE(SERIALIZED_CONTEXT, SHORT_CONTEXT), 1, ${MOST_CHARACTERS + 1}) AS "text"
     FROM ${prefix}${of}_EXECUTION_CONTEXT WHERE ${of}_EXECUTION_ID IN ${listOf([id])}`,
  );
  return row ? readContext(row.text) : {};
}
