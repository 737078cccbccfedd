import { DataError } from '../../../define/errors.ts';
import { STRING_OR_NUMBER } from '../../json-tokens.ts';
import { ROUND_IT } from '../exact-value.ts';
import type { Cell } from '../table.ts';

/** Up to these, the digits and the power of ten are each exact in floating point, and so is their product. */
const [SURE_DIGITS, SURE_POWER] = [15, 22];

/**
 * MySQL's JSON holds 64-bit integers and doubles, and its parser may miss even the nearest double. MariaDB's is text,
 * and never comes here.
 */
export function exactJsonNumbers(cell: NonNullable<Cell>, round: boolean): Cell {
  if (round || typeof cell !== 'string') return cell;
  for (const [token, whole, fraction, exponent] of cell.matchAll(STRING_OR_NUMBER)) {
    if (whole === undefined) continue;
    const isInteger = fraction === undefined && exponent === undefined && whole.length <= 20;
    if (isInteger && BigInt(token) >= -(2n ** 63n) && BigInt(token) < 2n ** 64n) continue;
    const digits = (whole + (fraction ?? '')).replace(/^0+/, '').length;
    const power = Number(exponent ?? 0) - (fraction?.length ?? 0);
    if (digits === 0 || (digits <= SURE_DIGITS && Math.abs(power) <= SURE_POWER)) continue;
    throw new DataError(`holds the number ${token.slice(0, 50)}, which MySQL's JSON may change. ${ROUND_IT}`);
  }
  return cell;
}
