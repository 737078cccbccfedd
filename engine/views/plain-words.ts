import type { z } from 'zod';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  bigint: 'a whole number',
  boolean: 'true or false',
  date: 'a date or time, such as 2026-03-31T14:00:00Z',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};
const FORMATS: Record<string, string> = {
  date: 'a date such as 2026-03-31',
  datetime: 'a time such as 2026-03-31T14:00:00Z',
  email: 'an e-mail address',
  url: 'a URL',
};
const UNITS: Record<string, string> = { string: 'characters', array: 'items' };

function bound(origin: string, words: string, limit: unknown): string | undefined {
  if (origin === 'date') return undefined;
  return UNITS[origin] ? `Must have ${words} ${limit} ${UNITS[origin]}` : `Must be ${words} ${limit}`;
}

/** Zod's own messages are for programmers, and these reach people who fill in a form. A schema's own message wins. */
export function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'It is required' : KINDS[issue.expected] && `Must be ${KINDS[issue.expected]}`;
    case 'invalid_format':
      return FORMATS[issue.format] && `Must be ${FORMATS[issue.format]}`;
    case 'invalid_value':
      return `Must be one of: ${issue.values.map(String).join(', ')}`;
    case 'too_small':
      if (UNITS[issue.origin] && issue.minimum === 1) return 'Must not be empty';
      return bound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return bound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'unrecognized_keys':
      return `There is no "${issue.keys[0]}". It takes: ${Object.keys((issue.inst as z.ZodObject).shape).join(', ') || 'nothing'}`;
    default:
      return undefined;
  }
}
