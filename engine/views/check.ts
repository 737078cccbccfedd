import type { z } from 'zod';
import { plainWords } from './plain-words.ts';
import { Refusal } from './refusal.ts';

/** Gives the value as the schema reads it, or refuses it and names each field that is wrong. */
export function checkRequest<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value, { error: plainWords });
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 20).map(({ path, message }) => [path.join('.'), message] as const);
  const summary = faults.map(([field, message]) => (field ? `${field}: ${message}` : message)).join('; ');
  throw new Refusal('invalid-request', `The ${what} is not valid. ${summary}.`, {
    fields: Object.fromEntries(faults.filter(([field]) => field)),
  });
}
