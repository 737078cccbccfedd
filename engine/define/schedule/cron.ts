/** A cron expression that cannot be read, or could be read in two ways. */
export class CronError extends Error {}

export interface Cron {
  seconds: Set<number>;
  minutes: Set<number>;
  hours: Set<number>;
  months: Set<number>;
  /** Null is every year. */
  years: Set<number> | null;
  /** Is given a day's midnight in UTC. */
  isDay(day: Date): boolean;
  /** It fires at intervals and not at a time of day, so an hour that comes twice counts twice. */
  isInterval: boolean;
  /** Six or seven fields with the weekdays named, which every dialect reads alike. */
  plain: string;
  /** Both day fields are given, and one match is enough. */
  eitherDay: boolean;
}

interface Field {
  name: string;
  min: number;
  max: number;
  names?: string[];
}

const WEEKDAYS = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'];
const MONTHS = ['JAN', 'FEB', 'MAR', 'APR', 'MAY', 'JUN', 'JUL', 'AUG', 'SEP', 'OCT', 'NOV', 'DEC'];
const DAY: Field = { name: 'day of the month', min: 1, max: 31 };
const UNIX_WEEKDAY: Field = { name: 'weekday', min: 0, max: 7, names: WEEKDAYS };
const QUARTZ_WEEKDAY: Field = { ...UNIX_WEEKDAY, min: 1 };

const SHORTHANDS = new Map([
  ['@YEARLY', '0 0 1 1 *'],
  ['@ANNUALLY', '0 0 1 1 *'],
  ['@MONTHLY', '0 0 1 * *'],
  ['@WEEKLY', '0 0 * * 0'],
  ['@DAILY', '0 0 * * *'],
  ['@MIDNIGHT', '0 0 * * *'],
  ['@HOURLY', '0 * * * *'],
]);

function numberOf(text: string, { name, min, max, names = [] }: Field): number {
  if (names.includes(text)) return names.indexOf(text) + min;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new CronError(`The ${name} must be from ${min} to ${max}, not "${text}".`);
}

/** A list of values, ranges and steps. A range may wrap round, as `22-2` does. */
function valuesOf(text: string, field: Field): number[] {
  const { name, min, max } = field;
  return text.split(',').flatMap((part) => {
    const [, all, first, last, step] = /^(?:(\*)|(\w+)(?:-(\w+))?)(?:\/(\d+))?$/.exec(part) ?? [];
    if (!all && !first) throw new CronError(`"${part}" cannot stand for the ${name}.`);
    const size = field === UNIX_WEEKDAY ? 7 : max - min + 1;
    const stride = Number(step ?? 1);
    if (stride < 1 || stride > size) {
      throw new CronError(`A step counts within the range of the ${name}, so it must be from 1 to ${size}.`);
    }
    const from = first ? numberOf(first, field) : min;
    const to = last ? numberOf(last, field) : all || step ? max : from;
    const length = Math.floor((to - from + (to < from ? size : 0)) / stride) + 1;
    return Array.from({ length }, (_, place) => min + ((from - min + place * stride) % size));
  });
}

type DayTest = (day: Date) => boolean;

const lastOf = (day: Date): number => new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + 1, 0)).getUTCDate();

/** The Monday to Friday that is nearest to a date, without leaving its month. */
function nearestWeekday(date: number, day: Date): number {
  const weekday = (day.getUTCDay() + date - day.getUTCDate() + 35) % 7;
  if (weekday === 6) return date === 1 ? 3 : date - 1;
  if (weekday === 0) return date === lastOf(day) ? date - 2 : date + 1;
  return date;
}

function dayTest(part: string): DayTest {
  const [special, back, number, nearest] = /^(?:L(?:-([12]?\d|30))?|(\d+)(?=W))(W)?$/.exec(part) ?? [];
  if (!special) {
    const dates = valuesOf(part, DAY);
    return (day) => dates.includes(day.getUTCDate());
  }
  const fixed = number && numberOf(number, DAY);
  return (day) => {
    const date = fixed || lastOf(day) - Number(back ?? 0);
    return date >= 1 && date <= lastOf(day) && day.getUTCDate() === (nearest ? nearestWeekday(date, day) : date);
  };
}

/** The field with a name for each number. */
function namedWeekdays(text: string, field: Field): string {
  const nameOf = (value: number): string => WEEKDAYS[(value - field.min) % 7] as string;
  const named = (part: string): string => {
    if (part === 'L') throw new CronError('L alone is no weekday. Write SAT, or FRIL for the last Friday of a month.');
    const [, weekday, suffix] = /^(\d|[A-Z]{3})(L|#[1-5])$/.exec(part) ?? [];
    if (weekday) return nameOf(numberOf(weekday, field)) + suffix;
    const names = [...new Set(valuesOf(part, field).map(nameOf))];
    return names.length > 2 && !part.includes('/') ? `${names[0]}-${names.at(-1)}` : names.join(',');
  };
  return text === '*' ? text : text.split(',').map(named).join(',');
}

function weekdayTest(part: string): DayTest {
  const [, names = part, last, nth] = /^(\w{3})(?:(L)|#(\d))$/.exec(part) ?? [];
  const weekdays = valuesOf(names, UNIX_WEEKDAY);
  return (day) =>
    weekdays.includes(day.getUTCDay()) &&
    (last ? day.getUTCDate() + 7 > lastOf(day) : !nth || Math.ceil(day.getUTCDate() / 7) === Number(nth));
}

/** Quartz counts from Sunday as 1, and Unix and Spring from Sunday as 0. Only Quartz has a year, and Spring takes its `?`. */
function readWeekdays(text: string, { hasYear, hasQuestion }: { hasYear: boolean; hasQuestion: boolean }): string {
  if (hasYear) return namedWeekdays(text, QUARTZ_WEEKDAY);
  const unix = namedWeekdays(text, UNIX_WEEKDAY);
  // Quartz has no weekday 0.
  if (!hasQuestion || /(?<!\/)0/.test(text)) return unix;
  const quartz = namedWeekdays(text, QUARTZ_WEEKDAY);
  if (quartz === unix) return unix;
  throw new CronError(`The weekday "${text}" is ${quartz} in Quartz, but ${unix} in Unix and Spring. Write the names.`);
}

/** Reads five fields (Unix), six (with seconds first) or seven (Quartz, with the year last). */
export function parseCron(expression: string): Cron {
  const text = expression.trim().toUpperCase();
  const given = (SHORTHANDS.get(text) ?? text).split(/\s+/);
  if (given.length < 5 || given.length > 7) {
    throw new CronError('It must have five fields (minute, hour, day, month, weekday), or six with seconds first.');
  }
  const [second = '', minute = '', hour = '', date = '', month = '', weekday = '', year] =
    given.length === 5 ? ['0', ...given] : given;
  const seconds = new Set(valuesOf(second, { name: 'second', min: 0, max: 59 }));
  const minutes = new Set(valuesOf(minute, { name: 'minute', min: 0, max: 59 }));
  const hours = new Set(valuesOf(hour, { name: 'hour', min: 0, max: 23 }));
  const months = new Set(valuesOf(month, { name: 'month', min: 1, max: 12, names: MONTHS }));
  const years = year && year !== '*' ? new Set(valuesOf(year, { name: 'year', min: 1970, max: 2199 })) : null;

  const dates = date === '?' ? '*' : date;
  const dialect = { hasYear: year !== undefined, hasQuestion: date === '?' };
  const weekdays = readWeekdays(weekday === '?' ? '*' : weekday, dialect);
  if (given.length > 5 && dates !== '*' && weekdays !== '*') {
    throw new CronError(
      'It gives a day of the month and a weekday, where Unix wants either and Spring both. Give one; MON#1 is the first Monday.',
    );
  }
  const [byDate, byWeekday] = [dates.split(',').map(dayTest), weekdays.split(',').map(weekdayTest)];
  const eitherDay = !dates.startsWith('*') && !/^[*?]/.test(weekday);
  return {
    seconds,
    minutes,
    hours,
    months,
    years,
    eitherDay,
    isDay(day) {
      const matches = [byDate, byWeekday].map((tests) => tests.some((test) => test(day)));
      return eitherDay ? matches.includes(true) : !matches.includes(false);
    },
    isInterval: hours.size === 24 || /[*/]/.test(minute),
    plain: [second, minute, hour, dates, month, weekdays, ...(years ? [year] : [])].join(' '),
  };
}
