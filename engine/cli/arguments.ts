import { InvalidArgumentError } from 'commander';
import { Refusal } from '../views/refusal.ts';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const id: (text: string) => number = wholeNumber(1, 2 ** 31 - 1);

export function ids(text: string, earlier: number[] = []): number[] {
  return [...earlier, id(text)];
}

/** Reads `name=value` arguments. A value may itself hold `=`, and is never repeated, since it may be a secret. */
export function valuesOf(pairs: string[]): Record<string, string> {
  const values = new Map<string, string>();
  for (const [index, pair] of pairs.entries()) {
    const at = pair.indexOf('=');
    if (at < 1)
      throw new Refusal('invalid-request', `Parameter ${index + 1} is not written as name=value, like day=2026-03-31.`);
    const name = pair.slice(0, at);
    if (values.has(name)) throw new Refusal('invalid-request', `The parameter "${name}" is given twice.`);
    values.set(name, pair.slice(at + 1));
  }
  return Object.fromEntries(values);
}

/** Collects a list, given with commas or by repeating the option. */
export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

/** A date, or a date and time, which is local unless it names its offset. */
export function time(text: string): string {
  const day = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  const date = new Date(text === day ? `${day}T00:00` : text);
  // `Date` would roll 30 February over into March.
  if (day && !Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day)) return date.toISOString();
  throw new InvalidArgumentError('It must be a date such as 2026-03-31 or 2026-03-31T14:00.');
}
