import { z } from 'zod';
import { type DateOptions, isIsoDate, readMoment } from './dates.ts';
import { type DecimalMark, decimalText, integerText, plainDigits } from './numbers.ts';
import { Problem } from './problem.ts';
import { instantFinder } from './zones.ts';

/** A zod schema for one cell. Add `.optional()`, `.nullable()` or `.default(…)` to let the cell be empty. */
export type CellSchema<Value> = z.ZodType<Value, unknown>;

export interface NumberOptions<Bound = number> {
  /** What sets off the decimals. Without it, 1,234 is refused, since it may mean either. */
  decimalMark?: DecimalMark;
  min?: Bound;
  max?: Bound;
}

const EMPTY = new Problem('expected a value');
const NOT_TEXT = new Problem('expected text or a number');
const TOO_LARGE = new Problem('too large to hold exactly; read it with cell.bigint() or cell.decimal()');
const INEXACT = new Problem('it has more digits than a plain number keeps; store it as text');
const HAS_TIME = new Problem('expected a date without a time; read it with cell.dateTime() or cell.localDateTime()');
const NO_ZONE = new Problem("the time has no offset; give the cell's schema a timeZone, such as 'UTC'");
const HAS_ZONE = new Problem('expected a time without an offset; read it with cell.dateTime()');
const NOT_BOOLEAN = new Problem('expected true or false, yes or no, or 1 or 0');

/** The first half of each schema made here, with its options if it reads numbers. */
const readings = new WeakMap<object, NumberOptions<unknown> | undefined>();

export function isCellSchema(schema: z.core.$ZodType): boolean {
  return readings.has(schema);
}

/** Readers treat columns of numbers with more care. */
export function numberOptionsOf(schema: z.core.$ZodType): NumberOptions<unknown> | undefined {
  return readings.get(schema);
}

/** `overwrite` and `custom` compile to two plain calls, where a `transform` would make objects for every cell. */
function cellOf<Value>(read: (value: unknown) => Value | Problem, number?: NumberOptions<unknown>): CellSchema<Value> {
  const reading = z.unknown().overwrite(read);
  readings.set(reading, number);
  return reading.pipe(
    z.custom<Value>((value) => !(value instanceof Problem), { error: (issue) => (issue.input as Problem).message }),
  );
}

/** Gives `read` the cell's text. JSON and spreadsheets hold numbers and booleans too. */
function fromText<Value>(value: unknown, read: (text: string) => Value | Problem): Value | Problem {
  if (value === undefined || value === null) return EMPTY;
  if (typeof value === 'object' && !(value instanceof Date)) return NOT_TEXT;
  const text = value instanceof Date ? (value.toJSON() ?? '') : String(value).trim();
  return text === '' ? EMPTY : read(text);
}

function digitsOf(value: unknown, read: typeof decimalText, mark: DecimalMark | undefined): string | Problem {
  return fromText(value, (text) => read(text, typeof value === 'string' ? mark : '.'));
}

function within<Value extends number | bigint | string>(
  value: Value,
  { min, max }: NumberOptions<number | bigint>,
): Value | Problem {
  if (min !== undefined && (value as number) < min) return new Problem(`expected at least ${min}`);
  if (max !== undefined && (value as number) > max) return new Problem(`expected at most ${max}`);
  return value;
}

const sameWord = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

function wordCell<Value>(words: [string, Value][], problem: Problem): CellSchema<Value> {
  const exact = new Map<unknown, Value>(words);
  const loose = new Map(words.map(([word, value]) => [sameWord(word), value]));
  return cellOf((value) => exact.get(value) ?? fromText(value, (text) => loose.get(sameWord(text)) ?? problem));
}

/** Schemas for cells as people type them. They never turn a blank into 0, round an id, or guess. */
export const cell = {
  /** Text that is not empty, without the spaces around it, and with accents in their composed form. */
  text: (): CellSchema<string> => cellOf((value) => fromText(value, (text) => text.normalize())),

  int: (options: NumberOptions = {}): CellSchema<number> =>
    cellOf((value) => {
      const plain = typeof value === 'string' ? plainDigits(value) : -1;
      if (plain >= 0) return within(plain, options);
      const digits = digitsOf(value, integerText, options.decimalMark);
      if (digits instanceof Problem) return digits;
      return Number.isSafeInteger(Number(digits)) ? within(Number(digits) || 0, options) : TOO_LARGE;
    }, options),

  bigint: (options: NumberOptions<bigint | number> = {}): CellSchema<bigint> =>
    cellOf((value) => {
      const plain = typeof value === 'string' ? plainDigits(value) : -1;
      if (plain >= 0) return within(BigInt(plain), options);
      if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return INEXACT;
      const digits = digitsOf(value, integerText, options.decimalMark);
      return digits instanceof Problem ? digits : within(BigInt(digits), options);
    }, options),

  /** A floating-point number, for measurements. Money belongs in `decimal`. */
  number: (options: NumberOptions = {}): CellSchema<number> =>
    cellOf((value) => {
      if (typeof value === 'number' && Number.isFinite(value)) return within(value, options);
      const digits = digitsOf(value, decimalText, options.decimalMark);
      if (digits instanceof Problem) return digits;
      const number = Number(digits);
      const keepsDigits = Math.abs(number) <= Number.MAX_SAFE_INTEGER || /e/i.test(String(value));
      return keepsDigits && Number.isFinite(number) ? within(number, options) : TOO_LARGE;
    }, options),

  /** An exact number, as text such as `-1234.50`, which every database takes without rounding. */
  decimal: (options: NumberOptions = {}): CellSchema<string> =>
    cellOf((value) => {
      if (typeof value === 'number' && Number.isFinite(value) && Number(value.toPrecision(15)) !== value)
        return INEXACT;
      const digits = digitsOf(value, decimalText, options.decimalMark);
      return digits instanceof Problem ? digits : within(digits, options);
    }, options),

  /** A day, as text such as `2026-01-31`, which no time zone can shift. */
  date: (options: DateOptions = {}): CellSchema<string> =>
    cellOf((value) => {
      if (typeof value === 'string' && isIsoDate(value)) return value;
      const moment = fromText(value, (text) => readMoment(text, options));
      if (moment instanceof Problem) return moment;
      return moment.time === '00:00:00' ? moment.date : HAS_TIME;
    }),

  /** An instant. `timeZone` says whose clock a time without an offset was read from. */
  dateTime(options: DateOptions & { timeZone?: string } = {}): CellSchema<Date> {
    const instantOf = options.timeZone === undefined ? () => NO_ZONE : instantFinder(options.timeZone);
    return cellOf((value) => {
      const moment = fromText(value, (text) => readMoment(text, options));
      if (moment instanceof Problem) return moment;
      const shown = Date.parse(`${moment.date}T${moment.time}Z`);
      return moment.offset === undefined ? instantOf(shown) : new Date(shown - moment.offset * 60_000);
    });
  },

  /** A date and a time in no zone, as text such as `2026-01-31T09:30:00`, with every digit of its seconds. */
  localDateTime: (options: DateOptions = {}): CellSchema<string> =>
    cellOf((value) => {
      const moment = fromText(value, (text) => readMoment(text, options));
      if (moment instanceof Problem) return moment;
      return moment.offset === undefined ? `${moment.date}T${moment.time}` : HAS_ZONE;
    }),

  /** True or false, yes or no, on or off, 1 or 0, or their first letters; or else the words given. */
  boolean(words?: { true: string[]; false: string[] }): CellSchema<boolean> {
    const yes = words?.true ?? ['true', 't', 'yes', 'y', 'on', '1'];
    const no = words?.false ?? ['false', 'f', 'no', 'n', 'off', '0'];
    return wordCell(
      [...yes, ...no].map((word) => [word, yes.includes(word)]),
      words ? new Problem(`expected one of ${[...yes, ...no].join(', ')}`) : NOT_BOOLEAN,
    );
  },

  /** One of these words, in any letter case. Gives it as it is spelled here. */
  enum: <const Word extends string>(words: readonly Word[]): CellSchema<Word> =>
    wordCell(
      words.map((word) => [word, word]),
      new Problem(`expected one of ${words.join(', ')}`),
    ),
};
