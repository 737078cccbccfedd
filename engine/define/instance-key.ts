import { hash } from 'node:crypto';
import type { ParameterField } from '../views/job.ts';
import type { Values } from './scope.ts';

/** Not the redactor's pattern, which is free to learn of more passwords. */
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"]{0,200}:)[^\s/"]{1,500}(?=@)|(?<=[?&]password=)[^\s&"]+/gi;

/** This is a stored format, down to the byte: under another key, a run that has completed would run again. */
export function instanceKey(fields: readonly ParameterField[], values: Values): string {
  const identifying = fields.filter((field) => field.identifying).map(({ name }) => [name, values[name]]);
  return identityOf(Object.fromEntries(identifying));
}

/** A new password in a URL makes no new identity, and the hash gives no password away. */
export function identityOf(value: unknown): string {
  return hash('sha256', canonical(value).replace(URL_PASSWORD, '*'));
}

/** Types count, and the order of keys does not. */
export function canonical(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (value instanceof Date) return `@${value.toISOString()}`;
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (value instanceof Set || value instanceof Map) return `<${[...value].map(canonical).sort().join(',')}>`;
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return JSON.stringify(value) ?? 'null';
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return `{${entries
    .map(([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`)
    .sort()
    .join(',')}}`;
}
