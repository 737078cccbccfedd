/// <reference lib="es2024.string" />
import { DataError } from '../../define/errors.ts';
import { jsonText, ValueError } from '../output/values.ts';
import type { Cell, Column } from './table.ts';
import { utcWallTime } from './timestamps.ts';

/** What `exactValue` needs to know of the place that a value goes to. */
export type Slot = Pick<Column, 'kind' | 'limit'>;

const WHOLE_NUMBER = /^\s*[+-]?\d+\s*$/;
const DECIMAL = /^\s*[+-]?(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?\s*$/i;
const YEAR_LAST = /^\s*\d{1,2}[/.-]\d{1,2}[/.-]\d/;
const TIME_OF_DAY = /[T ](?=\d\d?:)[0:.]*[1-9]/;
const SECOND_FRACTION = /:\d\d\.(\d*[1-9])/;
export const ROUND_IT = 'Round it first, or set `round` to true';

/**
 * The cell that stands for a job's value. Databases round, cut and guess without a word, so whatever `slot` would not
 * hold unchanged is a `DataError` here, whose message goes on from "The value ...".
 */
export function exactValue(value: unknown, slot: Slot, round: boolean): Cell {
  // No `switch`: for that, V8 makes a call to get the name of the type.
  if (typeof value === 'string') return exactText(value, slot, round);
  if (typeof value === 'number') return exactNumber(value, slot, round);
  if (value === null || value === undefined) return null;
  if (typeof value === 'bigint') {
    if (slot.kind === 'float' && !round && BigInt(Number(value)) !== value) {
      throw new DataError('has more digits than a floating-point column keeps');
    }
    return slot.kind === 'integer' || slot.kind === 'other' ? value : exactText(String(value), slot, round);
  }
  if (typeof value === 'boolean') {
    if (slot.kind === 'text' || slot.kind === 'json') return String(value);
    return slot.kind === 'integer' ? Number(value) : value;
  }
  if (typeof value === 'object') return exactObject(value, slot, round);
  throw new TypeError(`A ${typeof value} cannot be stored in a database.`);
}

function exactText(text: string, { kind, limit }: Slot, round: boolean): Cell {
  if (!text.isWellFormed()) throw new DataError('holds half of a character (a lone surrogate)');
  switch (kind) {
    case 'text':
      // Databases refuse other overflow themselves, but drop spaces.
      if (limit !== undefined && text.length > limit && text.endsWith(' ') && [...text].length > limit) {
        throw new DataError(`is longer than ${limit} characters`);
      }
      return text;
    case 'integer':
      if (!WHOLE_NUMBER.test(text)) throw new DataError('is not a whole number');
      return text;
    case 'decimal':
      if (limit !== undefined && !round && decimalPlaces(text) > limit) {
        throw new DataError(`has more than the ${limit} decimal places that the column keeps. ${ROUND_IT}`);
      }
      return text;
    case 'date':
    case 'time':
    case 'timestamp':
    case 'instant':
      return text.length === 10 && text[4] === '-' ? text : exactTime(text, { kind, limit }, round);
    case 'bytes':
      return Buffer.from(text);
    default:
      return text;
  }
}

function decimalPlaces(text: string): number {
  const [, whole = '', fraction = '', exponent = 0] = DECIMAL.exec(text) ?? [];
  const digits = whole + fraction;
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return end === 0 ? Number.NEGATIVE_INFINITY : end - whole.length - Number(exponent);
}

function exactTime(text: string, { kind, limit }: Slot, round: boolean): string {
  if (kind !== 'time' && YEAR_LAST.test(text)) {
    throw new DataError('does not say which part is the day and which the month. Write it as YYYY-MM-DD');
  }
  if (kind === 'date') {
    if (!round && TIME_OF_DAY.test(text)) {
      throw new DataError('has a time of day, which a date column would drop. Write it as YYYY-MM-DD');
    }
    return text[10] === 'T' ? text.slice(0, 10) : text;
  }
  if (limit !== undefined && !round && (SECOND_FRACTION.exec(text)?.[1]?.length ?? 0) > limit) {
    throw new DataError(`has more than the ${limit} decimal places of a second that the column keeps. ${ROUND_IT}`);
  }
  return (kind === 'timestamp' && utcWallTime(text)) || text;
}

function exactNumber(value: number, slot: Slot, round: boolean): Cell {
  switch (slot.kind) {
    case 'integer':
      if (Number.isSafeInteger(value)) return value;
      if (Number.isInteger(value)) throw new DataError('is too large for a number to hold exactly. Use a bigint');
      if (round && Number.isFinite(value)) return Math.sign(value) * Math.round(Math.abs(value));
      throw new DataError(`is not a whole number. ${ROUND_IT}`);
    case 'decimal': {
      // Digits past the 15th that the column has no room for are the noise of binary arithmetic, as in 0.1 + 0.2.
      const noisy = slot.limit !== undefined && decimalPlaces(String(value)) > slot.limit;
      return exactText(noisy ? value.toPrecision(15) : String(value), slot, round);
    }
    case 'float':
    case 'other':
      return value;
    default:
      return exactText(String(value), slot, round);
  }
}

function exactObject(value: object, slot: Slot, round: boolean): Cell {
  if (value instanceof Date && Number.isNaN(value.getTime())) throw new DataError('is not a valid date');
  if (value instanceof Promise) throw new TypeError('A promise cannot be stored in a database. Await it first.');
  if (value instanceof Uint8Array) {
    if (slot.kind === 'bytes' || slot.kind === 'other') return value;
    throw new DataError('is bytes, which the column does not hold');
  }
  if (slot.kind === 'json') return exactJson(value);
  if (slot.kind === 'array' && Array.isArray(value)) return arrayLiteral(value);
  // Dates, and the classes of decimal and date libraries.
  const simple: unknown = 'toJSON' in value && typeof value.toJSON === 'function' ? value.toJSON() : value;
  return typeof simple === 'object' && simple !== null
    ? exactText(exactJson(simple), slot, round)
    : exactValue(simple, slot, round);
}

function exactJson(value: object): string {
  try {
    return jsonText(value);
  } catch (error) {
    throw error instanceof ValueError ? new DataError(`cannot be stored: ${error.message}`) : error;
  }
}

function arrayLiteral(values: readonly unknown[]): string {
  const elements = Array.from(values, (value) => {
    if (Array.isArray(value)) return arrayLiteral(value);
    const cell = exactValue(value, { kind: 'other', limit: undefined }, false);
    if (cell === null) return 'NULL';
    const text = cell instanceof Uint8Array ? `\\x${Buffer.from(cell).toString('hex')}` : String(cell);
    return `"${text.replace(/["\\]/g, '\\$&')}"`;
  });
  return `{${elements.join(',')}}`;
}
