import { randomUUID } from 'node:crypto';
import { DataError } from '../define/errors.ts';

const MARK = randomUUID();
const MARKED_BIGINT = new RegExp(`"${MARK}(-?\\d+)"`, 'g');

/** JSON in which a bigint keeps its digits. What JSON would turn into `null` or `{}` is a `DataError`. */
export function exactJson(value: unknown): string {
  const text = JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === 'bigint') return MARK + part;
    if (typeof part === 'number' && !Number.isFinite(part)) throw new DataError(`holds ${part}, which JSON cannot`);
    if (part instanceof Map || part instanceof Set) {
      throw new DataError(`holds a ${part.constructor.name}, which JSON cannot`);
    }
    return part;
  });
  return text.replace(MARKED_BIGINT, '$1');
}
