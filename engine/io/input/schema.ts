import { z } from 'zod';
import { DataError, FatalError } from '../../define/errors.ts';

/** A bad record, whose place the reader puts before the message. */
export class RecordError extends DataError {}

/** In a rejected record that could not be parsed, holds its text for an operator to correct. */
export const RAW_TEXT = '(text)';

export type ItemOf<Schema, Otherwise> = Schema extends z.ZodType ? z.output<Schema> : Otherwise;

const MAX_SHOWN_ISSUES = 5;
const MAX_SHOWN_CHARACTERS = 80;

/** A value as a message quotes it. */
export function show(value: unknown): string {
  const text = JSON.stringify(value, (_key, part: unknown) => (typeof part === 'bigint' ? String(part) : part));
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** Applies a schema. A failure names each part, which `noun` calls a column or a field, with its value and the cause. */
export function validator<Item>(schema: z.ZodType | undefined, noun: string): (record: unknown) => Item {
  if (!schema) return (record) => record as Item;
  const compiled = compiledSchemas.get(schema) ?? z.compile(schema);
  compiledSchemas.set(schema, compiled);
  return (record) => {
    let result: z.ZodSafeParseResult<unknown>;
    try {
      result = compiled.safeParse(record);
    } catch (error) {
      if (!(error instanceof z.core.$ZodAsyncError)) throw error;
      throw new FatalError("A reader's schema cannot be async. Move that check to the step's .process().");
    }
    if (result.success) return result.data as Item;
    const { issues } = result.error;
    const causes = issues.slice(0, MAX_SHOWN_ISSUES).map((issue) => explain(issue, record, noun));
    if (issues.length > causes.length) causes.push(`and ${issues.length - causes.length} more`);
    throw new RecordError(causes.join('; '));
  };
}

function explain({ path, message }: z.core.$ZodIssue, record: unknown, noun: string): string {
  if (path.length === 0) return message;
  const value = path.reduce<unknown>((part, key) => Object(part)[key], record);
  const state = value === undefined ? 'is missing' : value === '' ? 'is empty' : `holds ${show(value)}`;
  return `${noun} ${path.join('.')} ${state}: ${message}`;
}

/** A schema, and then what its wrappers hold, such as `.optional()` and `.transform()`, down to what sees a value first. */
export function* layersOf(schema: z.core.$ZodType): Generator<z.core.$ZodTypes> {
  for (let layer: z.core.$ZodType | undefined = schema; layer; ) {
    yield layer as z.core.$ZodTypes;
    const def: { type: string; innerType?: z.core.$ZodType; in?: z.core.$ZodType } = layer._zod.def;
    layer = def.innerType ?? def.in;
  }
}

export function innermost(schema: z.core.$ZodType): z.core.$ZodTypes['_zod']['def'] {
  return ([...layersOf(schema)].at(-1) as z.core.$ZodTypes)._zod.def;
}

const blanks = new WeakMap<object, '' | null | undefined>();

/** What an empty cell is to a field: empty text if the field takes that, or else `undefined` or `null` if it takes one. */
export function blankFor(field: z.core.$ZodType): '' | null | undefined {
  const takes = (value: unknown): boolean => {
    try {
      return z.safeParse(field, value).success;
    } catch {
      return false;
    }
  };
  if (!blanks.has(field)) {
    const wrappers = [...layersOf(field)].map((layer) => layer._zod.def.type);
    const [optional, nullable] = [field._zod.optin !== undefined, wrappers.includes('nullable')];
    const defaulted = wrappers.includes('default') || wrappers.includes('prefault');
    const coerces = 'coerce' in innermost(field) && (innermost(field) as { coerce?: boolean }).coerce;
    if ((!optional && !nullable) || (!coerces && takes(''))) blanks.set(field, '');
    else blanks.set(field, nullable && !defaulted ? null : undefined);
  }
  return blanks.get(field);
}

/** Names that differ only in letter case, spaces or punctuation between words are the same name. */
export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.()@-]/g, '');
}
