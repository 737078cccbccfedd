import { DataError } from '../define/errors.ts';
import { STRING_OR_NUMBER } from '../io/json-tokens.ts';
import { cellText } from '../io/output/values.ts';
import { ROUND_IT } from '../io/sql/exact-value.ts';
import { showValue } from '../io/sql/rows.ts';
import { shortestFloat } from '../io/sql/shortest-float.ts';
import { utcWallTime } from '../io/sql/timestamps.ts';
import type { Field } from './column-types.ts';

type Convert = (value: NonNullable<unknown>) => unknown;

const NUMBER = /^\s*([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?\s*$/i;
const WITHOUT_ZONE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?)?$/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const TRUTHS = new Map(Object.entries({ true: true, false: false }));

/** One spelling for each number. */
function plainNumber(value: unknown): string {
  const text = String(typeof value === 'boolean' ? Number(value) : value);
  const [matched, sign, whole = '', fraction = '', exponent = 0] = NUMBER.exec(text) ?? [];
  if (!matched) return text;
  const digits = (whole + fraction).replace(/^0+/, '');
  const kept = /^\d*[1-9]/.exec(digits)?.[0];
  return kept ? `${sign === '-' ? '-' : ''}.${kept}e${digits.length - fraction.length + Number(exponent)}` : '0';
}

/** Numbers stay text, so that none is rounded. */
function parseExactly(json: string): unknown {
  try {
    return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : `"${token}"`)));
  } catch {
    return json;
  }
}

/**
 * What `sqlWriter` needs besides its own checks so that a value arrives unchanged or is refused, if anything.
 * Never given null.
 */
export function converter(source: Field, target: Field, round: boolean): Convert | undefined {
  const refuse = (value: unknown, fault: string): never => {
    throw new DataError(`The value ${showValue(value)} for the column "${target.name}" ${fault}.`);
  };
  if (source.brand === target.brand && source.type === target.type) return undefined;
  switch (target.family) {
    case 'boolean':
      return (value) => TRUTHS.get(value as string) ?? value;
    case 'integer':
      return (value) => (typeof value === 'string' ? value.replace(/\.0+$/, '') : value);
    case 'decimal':
      return (value) => (typeof value === 'number' ? String(value) : value);
    case 'float':
      return (value) => {
        if (typeof value === 'object' || !NUMBER.test(String(value))) return value;
        const stored = target.size === 4 ? shortestFloat(Math.fround(Number(value))) : Number(value);
        if (stored === value || (round && Number.isFinite(stored)) || plainNumber(stored) === plainNumber(value))
          return stored;
        if (!Number.isFinite(stored)) return refuse(value, `is too large for ${target.type}`);
        return refuse(value, `has more digits than ${target.type} keeps. ${ROUND_IT}`);
      };
    case 'text':
      if (target.brand !== 'mysql' || !/^char\b/.test(target.type) || isPadded(source)) return undefined;
      return (value) => (String(value).endsWith(' ') ? refuse(value, 'ends in a space, which CHAR drops') : value);
    case 'instant':
      // Otherwise the server's own time zone would decide.
      return (value) =>
        typeof value === 'string' && WITHOUT_ZONE.test(value)
          ? `${value}${value.length === 10 ? 'T00:00' : ''}Z`
          : value;
    case 'time':
      return (value) => (/^\d{4}-/.test(String(value)) ? refuse(value, 'has a date, which a time would drop') : value);
    case 'array':
      return (value) => (typeof value === 'string' && value[0] === '[' ? parseExactly(value) : value);
    case 'bytes':
      if (source.brand) return undefined;
      return (value) =>
        typeof value === 'string' && BASE64.test(value) ? Buffer.from(value, 'base64') : refuse(value, 'is not Base64');
    default:
      return undefined;
  }
}

const isPadded = ({ type, brand }: Field): boolean => brand !== 'sqlite' && /^char(acter)?\(/.test(type);

function inOrder(value: unknown): unknown {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map(inOrder);
  if (typeof value !== 'object' || value instanceof Uint8Array) return plainNumber(cellText(value, ''));
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, part]) => [key, inOrder(part)]);
}

/** The same text for a value that is sent to this column, and for what the column gives back. */
export function comparable(value: unknown, target: Field): string | null {
  if (value === null || value === undefined) return null;
  const text = cellText(target.family === 'bytes' && typeof value === 'string' ? Buffer.from(value) : value, '');
  switch (target.family) {
    case 'boolean':
    case 'integer':
    case 'decimal':
    case 'float':
      return plainNumber(value);
    case 'date':
    case 'time':
    case 'timestamp':
    case 'instant':
      return (utcWallTime(text) ?? text.replace(' ', 'T'))
        .replace(/(\.\d*[1-9])0*$|\.0+$/, '$1')
        .replace(/T00:00(:00)?$/, '');
    case 'json':
    case 'array':
      return JSON.stringify(inOrder(typeof value === 'string' ? parseExactly(value) : value));
    case 'uuid':
      return text.toLowerCase();
    default:
      return isPadded(target) ? text.trimEnd() : text;
  }
}
