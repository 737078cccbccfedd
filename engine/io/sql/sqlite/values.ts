import { DataError } from '../../../define/errors.ts';
import type { Cell, Column } from '../table.ts';

const NUMERIC_TEXT = /^\s*[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?\s*$/i;
const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
/** A double keeps this many decimal digits, whatever they are. */
const DOUBLE_DIGITS = 15;

function fitsInteger(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

/** The driver binds every number as a double, and knows no booleans. */
export function toSqlite(cell: Cell): Cell {
  if (typeof cell === 'boolean') return cell ? 1n : 0n;
  if (typeof cell === 'bigint' && !fitsInteger(cell)) throw new DataError("is beyond SQLite's 64-bit integers");
  if (typeof cell !== 'number') return cell;
  if (Number.isNaN(cell)) throw new DataError('would be stored as NULL');
  return Number.isSafeInteger(cell) ? BigInt(cell) : cell;
}

/** How a column of this declared type takes values, by SQLite's rules of affinity. */
export function affinityOf(type: string): Pick<Column, 'kind' | 'adapt'> {
  if (/INT/i.test(type)) return { kind: 'other', adapt: (cell, round) => toNumeric(cell, round, true) };
  if (/CHAR|CLOB|TEXT/i.test(type)) return { kind: 'text', adapt: undefined };
  if (/BLOB|^$|^ANY$/i.test(type)) return { kind: 'other', adapt: toSqlite };
  if (/REAL|FLOA|DOUB/i.test(type)) return { kind: 'float', adapt: (cell) => toNumeric(cell, true, false) };
  if (/NUM|DEC|BOOL|MONEY/i.test(type)) return { kind: 'other', adapt: (cell, round) => toNumeric(cell, round, true) };
  return { kind: 'other', adapt: toAccidentalNumeric };
}

/** Such a column makes a 64-bit integer or a double of any text that looks like a number. */
function toNumeric(cell: NonNullable<Cell>, round: boolean, keepsIntegers: boolean): Cell {
  if (typeof cell === 'number' && !Number.isNaN(cell)) return cell;
  if (typeof cell !== 'string') return toSqlite(cell);
  const match = cell.length > DOUBLE_DIGITS && !round && NUMERIC_TEXT.exec(cell);
  if (!match) return cell;
  const [, whole = '', fraction, exponent] = match;
  if (keepsIntegers && fraction === undefined && !exponent && fitsInteger(BigInt(cell))) return cell;
  const digits = /[1-9](?:\d*[1-9])?/.exec(whole + (fraction ?? ''))?.[0] ?? '';
  if (digits.length <= DOUBLE_DIGITS || String(Number(cell)) === cell) return cell;
  throw new DataError('has more digits than SQLite keeps in a numeric column. Declare the column as TEXT');
}

/** Types that SQLite does not know, such as STRING, UUID and JSON, are numeric too, which would turn 007 into 7. */
function toAccidentalNumeric(cell: NonNullable<Cell>): Cell {
  if (typeof cell !== 'string' || !NUMERIC_TEXT.test(cell) || String(Number(cell)) === cell) return toSqlite(cell);
  throw new DataError(`would be stored as the number ${Number(cell)}. Declare the column as TEXT`);
}

/** A BIGINT column gives bigints, as on other databases. Other integers are numbers where a number holds them. */
export function decoderFor(type: string | null): ((raw: unknown) => unknown) | undefined {
  if (type !== null && /BIG ?INT|INT8|^(TEXT|VARCHAR)/i.test(type)) return undefined;
  return (raw) => (typeof raw === 'bigint' && raw <= MAX_SAFE && raw >= -MAX_SAFE ? Number(raw) : raw);
}
