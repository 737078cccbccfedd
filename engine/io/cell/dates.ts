import { codeAt } from '../code-at.ts';
import { plainDigits } from './numbers.ts';
import { Problem } from './problem.ts';

export interface DateOptions {
  /** How to read 01/02/2026: day first or month first. Without it, such a date is refused. */
  order?: 'dmy' | 'mdy';
  /** Lets years have two digits, which then fall in the hundred years from this one. */
  firstYear?: number;
}

/** A date and a time on some clock, and that clock's minutes ahead of UTC if the text gives them. */
export interface Moment {
  date: string;
  time: string;
  offset: number | undefined;
}

const NOT_A_DATE = new Problem('expected a date, such as 2026-01-31');
const NO_SUCH_DAY = new Problem('the calendar has no such day');
const NO_SUCH_TIME = new Problem('the clock has no such time');
const AMBIGUOUS = new Problem("day and month may be either way round; give the cell's schema order: 'dmy' or 'mdy'");
const SHORT_YEAR = new Problem("the year has no century; give the cell's schema a firstYear, such as 1950");
const SERIAL = new Problem("expected a date; if this is a spreadsheet's day number, format the column as dates");

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MAX_TYPED_LENGTH = 80;
const SPELLINGS = [
  /^(?<year>\d{4})[-/.年] ?(?<month>\d\d?)[-/.月] ?(?<day>\d\d?)日?$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<first>\d\d?)[-/.] ?(?<second>\d\d?)[-/.] ?(?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?<name>[a-z]{3,})[-/.,]? ?(?<year>\d{4}|\d\d)$/,
  /^(?<name>[a-z]{3,})\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(?<year>\d{4}|\d\d)$/,
];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? +)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?([ap]m)? ?(z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/;

function isDay(year: number, month: number, day: number): boolean {
  if (year < 1 || day < 1 || day > (DAYS_IN_MONTH[month - 1] ?? 0)) return false;
  return month !== 2 || day < 29 || (year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0));
}

export function isIsoDate(text: string): boolean {
  if (text.length !== 10 || codeAt(text, 4) !== 45 || codeAt(text, 7) !== 45) return false;
  const month = plainDigits(text, 5, 7);
  return month > 0 && isDay(plainDigits(text, 0, 4), month, plainDigits(text, 8, 10));
}

const pad = (value: number, width = 2): string => String(value).padStart(width, '0');

function readDate(text: string, { order, firstYear }: DateOptions): string | Problem {
  if (isIsoDate(text)) return text;
  const parts = SPELLINGS.find((spelling) => spelling.test(text))?.exec(text)?.groups;
  if (!parts) return /^\d{5}(\.\d+)?$/.test(text) ? SERIAL : NOT_A_DATE;

  let [year, month, day] = [Number(parts.year), Number(parts.month), Number(parts.day)];
  if (parts.year?.length === 2) {
    if (firstYear === undefined) return SHORT_YEAR;
    year = firstYear + ((year - (firstYear % 100) + 100) % 100);
  }
  if (parts.name) {
    month = MONTHS.findIndex((name) => name.startsWith(parts.name as string)) + 1;
    if (month === 0) return NOT_A_DATE;
  } else if (parts.first) {
    const [first, second] = [Number(parts.first), Number(parts.second)];
    if (!order && first !== second && first <= 12 && second <= 12) return AMBIGUOUS;
    [day, month] = (order ? order === 'dmy' : first > 12) ? [first, second] : [second, first];
  }
  return isDay(year, month, day) ? `${pad(year, 4)}-${pad(month)}-${pad(day)}` : NO_SUCH_DAY;
}

/** A date as people type it, with or without a time. */
export function readMoment(typed: string, options: DateOptions): Moment | Problem {
  if (typed.length > MAX_TYPED_LENGTH) return NOT_A_DATE;
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(WEEKDAY, '');
  const clock = TIME.exec(text);
  const date = readDate(text.slice(0, clock?.index), options);
  if (date instanceof Problem) return date;
  if (!clock) return { date, time: '00:00:00', offset: undefined };

  const [, hours, minutes, seconds = '00', fraction = '', half, utc, sign, offsetHours, offsetMinutes = 0] = clock;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return NO_SUCH_TIME;
  if (Number(offsetHours) > 18 || Number(offsetMinutes) > 59) return NO_SUCH_TIME;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  const time = `${pad(hour)}:${minutes}:${seconds}${fraction.replace(',', '.').replace(/\.?0*$/, '')}`;
  if (!sign) return { date, time, offset: utc ? 0 : undefined };
  return { date, time, offset: Number(`${sign}1`) * (Number(offsetHours) * 60 + Number(offsetMinutes)) };
}
