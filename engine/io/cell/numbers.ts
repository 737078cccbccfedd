import { codeAt } from '../code-at.ts';
import { Problem } from './problem.ts';

export type DecimalMark = '.' | ',';

const NOT_A_NUMBER = new Problem('expected a number');
const NOT_WHOLE = new Problem('expected a whole number');
const AMBIGUOUS = new Problem(
  "the mark may set off decimals or thousands; give the cell's schema decimalMark: '.' or decimalMark: ','",
);
const ROUNDED = new Problem('its last digits are lost, as when a spreadsheet shortens a long number');

const PLAIN = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const SIGNED = /^(?:\((?<bracketed>.+)\)|(?<sign>[+-]?)(?<signed>.+?)(?<trailing>-?))$/;
const DIGITS = {
  '.': /^(\d*|[1-9]\d{0,2}([, '’])(?:\d{2,3}\2)*\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i,
  ',': /^(\d*|[1-9]\d{0,2}([. '’])(?:\d{2,3}\2)*\d{3})(?:,(\d*))?(?:e([+-]?\d{1,3}))?$/i,
};
const MAX_TYPED_LENGTH = 400;
/** Spreadsheets turn to exponents, and drop digits, from this length on. */
const SHORTENED_DIGITS = 12;

/** Such as 1,234 or 1.234: a thousand and more, or a little over one. */
export const EITHER_MARK = /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/;

/**
 * A number as people type it, in plain digits with a decimal point. Without `mark`, the text itself must show which
 * mark it uses, except that a lone point is a decimal point, as in every file that a program wrote.
 */
export function decimalText(text: string, mark?: DecimalMark): string | Problem {
  if (mark !== ',' && PLAIN.test(text)) return text;
  if (text.length > MAX_TYPED_LENGTH) return NOT_A_NUMBER;
  const bare = text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/(?<!\d) *\p{Sc} *| *\p{Sc}(?=[-) ]*$)/u, '')
    .trim();
  const { bracketed, sign, signed, trailing } = SIGNED.exec(bare)?.groups ?? {};
  const body = bracketed ?? signed;
  if (body === undefined || (sign && trailing)) return NOT_A_NUMBER;
  if (!mark && body.includes(',') && EITHER_MARK.test(body)) return AMBIGUOUS;

  const match = mark ? DIGITS[mark].exec(body) : (DIGITS['.'].exec(body) ?? DIGITS[','].exec(body));
  const [, whole = '', , fraction = '', exponent = '0'] = match ?? [];
  if (!whole && !fraction) return mark ? new Problem(`expected a number with "${mark}" before decimals`) : NOT_A_NUMBER;
  const digits = movePoint(whole.replace(/\D/g, ''), fraction, Number(exponent));
  return (bracketed || trailing || sign === '-') && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

function movePoint(whole: string, fraction: string, places: number): string {
  const digits = '0'.repeat(Math.max(0, -places)) + whole + fraction.padEnd(places, '0');
  const point = whole.length + Math.max(0, places);
  const before = digits.slice(0, point).replace(/^0+/, '') || '0';
  return point < digits.length ? `${before}.${digits.slice(point)}` : before;
}

/** A whole number as people type it, in plain digits. */
export function integerText(text: string, mark?: DecimalMark): string | Problem {
  if (!mark && EITHER_MARK.test(text)) return AMBIGUOUS;
  const decimal = decimalText(text, mark);
  if (decimal instanceof Problem) return decimal === NOT_A_NUMBER ? NOT_WHOLE : decimal;
  const whole = decimal.replace(/\.0+$/, '');
  if (whole.includes('.')) return NOT_WHOLE;
  const mantissa = /^(.*)e/i.exec(text)?.[1]?.replace(/\D/g, '');
  const length = whole.replace('-', '').length;
  return mantissa && length >= SHORTENED_DIGITS && mantissa.length < length ? ROUNDED : whole;
}

/** The value of up to 15 digits with nothing around them, or else -1. Nearly every cell takes this way. */
export function plainDigits(text: string, from = 0, to = text.length): number {
  if (to === from || to - from > 15) return -1;
  let value = 0;
  for (let at = from; at < to; at++) {
    const digit = codeAt(text, at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}
