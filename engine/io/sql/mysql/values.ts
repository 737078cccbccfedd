import mysql from 'mysql2';
import type { ResultColumn } from '../dialect.ts';
import { shortestFloat } from '../shortest-float.ts';
import type { Cell } from '../table.ts';

const { Types } = mysql;
const ENUM_OR_SET_FLAGS = 256 | 2048;

/** Left to itself, the driver sends a whole number as a double and a bigint as text, which compare inexactly. */
export function toParameter(cell: Cell, given: unknown): mysql.ExecuteValues {
  if (given instanceof Date) return String(cell).slice(0, -1);
  if (cell instanceof Uint8Array) return Buffer.from(cell.buffer, cell.byteOffset, cell.length);
  const whole = typeof cell === 'bigint' ? BigInt.asIntN(64, cell) === cell : Number.isSafeInteger(cell);
  return whole ? mysql.TypedParameter.BIGINT(cell as bigint) : cell;
}

const isoTime = (text: string): string => text.replace(' ', 'T');

export function resultColumn({ name, columnType, flags, decimals }: mysql.FieldPacket): ResultColumn {
  // Text is compared with a number as a double.
  const cast = (placeholder: string): string => `CAST(${placeholder} AS DECIMAL(65, ${decimals}))`;
  switch (columnType) {
    case Types.LONGLONG:
      return { name, decode: BigInt, cast };
    case Types.NEWDECIMAL:
      return { name, cast };
    case Types.FLOAT:
      return { name, decode: shortestFloat };
    case Types.DATETIME:
      return { name, decode: isoTime };
    case Types.TIMESTAMP:
      return { name, decode: (text: string) => `${isoTime(text)}Z` };
    default:
      return { name, unordered: columnType === Types.BIT || (Number(flags) & ENUM_OR_SET_FLAGS) !== 0 };
  }
}
