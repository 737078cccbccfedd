import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { toJson } from '../define/saved.ts';
import { Refusal } from '../views/refusal.ts';

const IsoDate = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

/** An operator edits a record as JSON. This gives its parts back the types that they have in the original. */
export function withTypesOf(original: unknown, edited: unknown, path = 'record'): unknown {
  if (original === undefined) return edited;
  if (isDeepStrictEqual(toJson(original), edited)) return original;
  if (edited === null) return null;
  if (typeof original === 'bigint') {
    if (Number.isSafeInteger(edited) || (typeof edited === 'string' && /^-?\d+$/.test(edited))) {
      return BigInt(edited as string);
    }
    throw wrong(path, 'a whole number, in quotes if it is long');
  }
  if (original instanceof Date) {
    if (IsoDate.safeParse(edited).success) return new Date(edited as string);
    throw wrong(path, 'a date such as 2026-03-01, or a time such as 2026-03-01T09:30:00Z');
  }
  if (ArrayBuffer.isView(original)) throw wrong(path, 'left as it is, since it holds bytes');
  if (original instanceof Set) return new Set(listLike([...original], edited, path));
  if (original instanceof Map) {
    const entries = listLike([...original], edited, path);
    if (entries.every((entry) => Array.isArray(entry) && entry.length === 2))
      return new Map(entries as [unknown, unknown][]);
    throw wrong(path, 'a list of [key, value] pairs');
  }
  if (Array.isArray(edited)) return Array.isArray(original) ? listLike(original, edited, path) : edited;
  if (typeof edited !== 'object') return edited;
  const parts = new Map(Object.entries(original ?? {}));
  return Object.fromEntries(
    Object.entries(edited).map(([key, part]) => [key, withTypesOf(parts.get(key), part, `${path}.${key}`)]),
  );
}

/** An added element is taken to be like the first. */
function listLike(original: unknown[], edited: unknown, path: string): unknown[] {
  if (!Array.isArray(edited)) throw wrong(path, 'a list');
  return edited.map((part, place) => withTypesOf(original[place] ?? original[0], part, `${path}[${place}]`));
}

function wrong(path: string, expected: string): Refusal {
  return new Refusal('invalid-request', `${path} must be ${expected}.`, { fields: { [path]: `Must be ${expected}` } });
}
