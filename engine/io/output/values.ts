import { DataError, FatalError } from '../../define/errors.ts';
import { MAX_DEPTH } from '../limits.ts';

/** A value that a format cannot hold. The writer says which item it belongs to. */
export class ValueError extends DataError {}

/** A value as the text of a cell. */
export function cellText(value: unknown, column: string): string {
  if (typeof value === 'string') {
    if (/\p{Surrogate}/u.test(value)) throw new ValueError(`column ${column} holds half of a character`);
    return value;
  }
  if (value === null || value === undefined) return '';
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw new FatalError(`Cannot write column ${column}: it holds a ${typeof value}.`);
  }
  if (typeof value !== 'object') return String(value);
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  if (value instanceof Date && Number.isNaN(value.getTime()))
    throw new ValueError(`column ${column} holds an invalid date`);
  const plain = 'toJSON' in value && typeof value.toJSON === 'function' ? value.toJSON() : value;
  return typeof plain === 'string' ? plain : jsonText(plain);
}

/** JSON in which bigints keep their digits. What `JSON.stringify` would silently lose is converted or refused. */
export function jsonText(value: unknown): string {
  if (isPlainJson(value, 0)) return JSON.stringify(value) ?? 'null';
  if (typeof value === 'bigint') return value.toString();
  if (typeof value === 'number') throw new ValueError(`JSON cannot hold the number ${value}`);
  if (value instanceof Date || value instanceof Uint8Array) return JSON.stringify(cellText(value, 'with a date'));
  if (value instanceof Promise) throw new FatalError('Cannot write a promise. Await it in the processor.');
  const object = value as { toJSON?: () => unknown };
  if (typeof object.toJSON === 'function') return jsonText(object.toJSON());
  if (Array.isArray(value) || value instanceof Set) return `[${Array.from(value, jsonText).join(',')}]`;
  let members = '';
  for (const [key, part] of value instanceof Map ? value : Object.entries(object)) {
    if (part !== undefined) members += `${members && ','}${JSON.stringify(String(key))}:${jsonText(part)}`;
  }
  return `{${members}}`;
}

function isPlainJson(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  if (depth > MAX_DEPTH) throw new ValueError(`the item holds itself, or is nested more than ${MAX_DEPTH} deep`);
  if (Array.isArray(value)) return value.every((part) => isPlainJson(part, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (!isPlainJson((value as Record<string, unknown>)[key], depth + 1)) return false;
  return true;
}
