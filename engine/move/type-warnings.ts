import type { Family, Field } from './column-types.ts';

const NOUNS: Record<Family, string> = {
  boolean: 'true or false',
  integer: 'a whole number',
  decimal: 'a number',
  float: 'a number that floating point holds exactly',
  text: 'text',
  uuid: 'a UUID',
  json: 'JSON',
  array: 'an array',
  bytes: 'bytes',
  date: 'a date without a time of day',
  time: 'a time of day',
  timestamp: 'a date and time',
  instant: 'a date and time',
  other: 'of that type',
};

/** Families whose every value the first holds. */
const ALSO_HOLDS: Partial<Record<Family, Family[]>> = {
  integer: ['boolean'],
  decimal: ['integer', 'float'],
  json: ['array'],
  timestamp: ['date', 'instant'],
  instant: ['date', 'timestamp'],
};

const exceeds = (source: number | undefined, target: number | undefined): boolean =>
  target !== undefined && (source ?? Number.POSITIVE_INFINITY) > target;

/** What may be refused, or stored in another form, on the way from one column to the other. */
export function typeWarnings(source: Field, target: Field, round: boolean): string[] {
  const fate = round ? 'rounded' : 'refused';
  const { family, size, scale } = target;
  const isAlike = source.family === family;
  const holdsAll =
    family === 'text' ? source.family !== 'bytes' : isAlike || ALSO_HOLDS[family]?.includes(source.family);
  const wholeDigits = (field: Field): number | undefined => field.size && field.size - (field.scale ?? 0);
  const tooLarge =
    family === 'decimal' ? exceeds(wholeDigits(source), wholeDigits(target)) : exceeds(source.size, size);
  // Every cell of a file is text, so its type says nothing.
  if (!source.brand) return [];
  return [
    !holdsAll && target.type !== '' && `A value that is not ${NOUNS[family]} is refused.`,
    isAlike && family === 'text' && tooLarge && `Text of more than ${size} characters is refused.`,
    isAlike &&
      (family === 'integer' || family === 'decimal') &&
      tooLarge &&
      `A number too large for ${target.type} is refused.`,
    isAlike && family === 'float' && tooLarge && `A number of more than about 7 digits is ${fate}.`,
    family === 'decimal' &&
      (isAlike || source.family === 'float') &&
      exceeds(source.scale, scale) &&
      `More than ${scale} decimal places are ${fate}.`,
    family !== 'decimal' &&
      exceeds(source.scale ?? 0, scale) &&
      `${scale ? `More than ${scale} decimal places` : 'Fractions'} of a second are ${fate}.`,
    source.family === 'timestamp' && family === 'instant' && 'The source has no time zone. Its times are taken as UTC.',
    source.family === 'instant' && family === 'timestamp' && 'The target has no time zone. Times are stored as UTC.',
    source.family === 'array' && !isAlike && 'Arrays are stored as JSON.',
    source.nullable && !target.nullable && 'NULL is refused.',
  ].filter((warning) => typeof warning === 'string');
}
