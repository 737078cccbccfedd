import { basename, extname } from 'node:path';
import type { Values } from '../scope.ts';
import { DAY_MS, shownAt } from '../zone.ts';

export class TemplateError extends Error {}

/** What a firing knows. */
export interface Occasion {
  at: number;
  timeZone: string;
  file?: string | undefined;
  /** The execution whose end set it off. */
  after?: { id: number; status: string; parameters: Values } | undefined;
}

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const TIME =
  /^(date|month|year|time)(?:\s*([+-])\s*(\d{1,5})\s*(minute|hour|day|week|month|year)s?)?(?:\s*\|\s*(.+))?$/;
const FORMATS: Record<string, string> = { date: 'yyyy-MM-dd', month: 'yyyy-MM', year: 'yyyy' };
/** Where each lies in an ISO time. */
const PARTS: Record<string, [number, number]> = {
  yyyy: [0, 4],
  yy: [2, 4],
  MM: [5, 7],
  dd: [8, 10],
  HH: [11, 13],
  mm: [14, 16],
  ss: [17, 19],
};
const MINUTES: Record<string, number> = { minute: 1, hour: 60 };
const DAYS: Record<string, number> = { day: 1, week: 7 };
const MONTHS: Record<string, number> = { month: 1, year: 12 };

/** Hours and minutes pass in real time. Days and months count on the calendar, so that yesterday is always yesterday. */
function timeText({ at, timeZone }: Occasion, [, name = '', sign, digits, unit = '', format]: RegExpExecArray): string {
  const amount = digits ? Number(sign + digits) : 0;
  const instant = at + amount * (MINUTES[unit] ?? 0) * 60_000;
  const shown = shownAt(timeZone, instant);
  const moved = new Date(shown.getTime() + amount * (DAYS[unit] ?? 0) * DAY_MS);
  const month = moved.getUTCMonth() + amount * (MONTHS[unit] ?? 0);
  const lastDay = new Date(Date.UTC(moved.getUTCFullYear(), month + 1, 0)).getUTCDate();
  moved.setUTCMonth(month, Math.min(moved.getUTCDate(), lastDay));

  const pattern = format ?? FORMATS[name];
  if (pattern === undefined) {
    const near = instant + moved.getTime() - shown.getTime();
    const drift = shownAt(timeZone, near).getTime() - moved.getTime();
    return new Date(near - drift).toISOString().replace('.000', '');
  }
  return pattern.replace(/([a-su-zA-SU-Z])\1*/g, (part) => {
    const range = PARTS[part];
    if (range) return moved.toISOString().slice(...range);
    throw new TemplateError(`"${part}" is no part of a format. Choose from: ${Object.keys(PARTS).join(', ')}.`);
  });
}

function valuesAt({ file, after }: Occasion): Map<string, unknown> {
  const parameters = Object.entries(after?.parameters ?? {}).map(([name, value]) => [`parameters.${name}`, value]);
  return new Map(
    Object.entries({
      ...(file !== undefined && { file, 'file.name': basename(file), 'file.stem': basename(file, extname(file)) }),
      ...(after && { 'execution.id': after.id, 'execution.status': after.status, ...Object.fromEntries(parameters) }),
    }),
  );
}

function valueFor(placeholder: string, occasion: Occasion): unknown {
  const time = TIME.exec(placeholder);
  if (time) return timeText(occasion, time);
  const known = valuesAt(occasion);
  if (known.has(placeholder)) return known.get(placeholder);
  const choices = ['date', 'date - 1 day', 'date | yyyyMMdd', 'month', 'year', 'time', ...known.keys()];
  throw new TemplateError(`There is no {{${placeholder}}}. Choose from: {{${choices.join('}}, {{')}}}.`);
}

export function placeholdersIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(placeholdersIn);
  return typeof value === 'string' ? [...value.matchAll(PLACEHOLDER)].map(([, name = '']) => name.trim()) : [];
}

/** Fills in every `{{…}}`, in lists and objects too. */
export function render<Value>(template: Value, occasion: Occasion): Value {
  return JSON.parse(JSON.stringify(template), (_, part: unknown) =>
    typeof part !== 'string'
      ? part
      : part.replace(PLACEHOLDER, (_, placeholder: string) => {
          const value = valueFor(placeholder.trim(), occasion);
          return typeof value === 'string' ? value : JSON.stringify(value);
        }),
  );
}
