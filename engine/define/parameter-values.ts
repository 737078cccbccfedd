import { resolve } from 'node:path';
import { z } from 'zod';
import { plainWords } from '../views/plain-words.ts';
import { Refusal } from '../views/refusal.ts';
import type { PreparedLaunch } from './assignment.ts';
import { describeIssues } from './check-options.ts';
import { canonical, instanceKey } from './instance-key.ts';
import type { JobDefinition } from './job.ts';
import { toJson } from './saved.ts';
import type { Values } from './scope.ts';
import { suggest } from './suggest.ts';

export interface ParsedParameters {
  /** What job code is given. */
  values: Values;
  /** JSON that parses to the same values later and elsewhere: defaults are filled in, and paths are absolute. */
  stored: Values;
}

/** Converts text to what each schema takes, and refuses unknown, missing and wrong values, all at once. */
export async function parseParameters(job: JobDefinition, given: Values): Promise<ParsedParameters> {
  const fields = job.description.parameters;
  const names = fields.map(({ name }) => name);
  const problems = new Map<string, string>();
  for (const name of Object.keys(given)) {
    if (!names.includes(name))
      problems.set(
        name,
        names.length > 0 ? `There is no such parameter. ${suggest(name, names)}` : 'This job takes no parameters.',
      );
  }

  const input: Values = {};
  for (const { name, file } of fields) {
    const schema = job.parameters.shape[name] as z.ZodType;
    const value = await inputFor(schema, given[name]);
    if (value !== undefined) input[name] = file ? absolute(value) : value;
  }
  const result = await job.parameters.safeParseAsync(input, { error: plainWords });
  for (const issue of result.error?.issues ?? []) {
    const [name = 'parameters', ...path] = issue.path.map(String);
    const missing = issue.code !== 'custom' && input[name] === undefined;
    problems.set(name, missing ? 'It is required.' : describeIssues({ issues: [{ ...issue, path }] }));
  }
  if (problems.size > 0) throw refuseParameters(job.name, problems);
  return { values: result.data as Values, stored: toJson(input) as Values };
}

export function refuseParameters(job: string, problems: ReadonlyMap<string, string>): Refusal {
  const list = [...problems].map(([name, problem]) => `${name}: ${problem.replace(/(?<![.?])$/, '.')}`).join(' ');
  return new Refusal('invalid-parameters', `Wrong parameters for ${job}. ${list}`, {
    fields: Object.fromEntries(problems),
  });
}

function absolute(path: unknown): unknown {
  if (Array.isArray(path)) return path.map(absolute);
  return typeof path === 'string' && path !== '' ? resolve(path) : path;
}

/** The first reading of the value that the schema takes or, for a good message, the first of the right type. */
async function inputFor(schema: z.ZodType, value: unknown): Promise<unknown> {
  const { type, coerce } = innermost(schema).def as { type: string; coerce?: boolean };
  // Coercion would turn a blank into 0, and "false" into true.
  if (value === undefined || (coerce && value === '' && type !== 'string')) return defaultOf(schema);
  const truth = coerce && type === 'boolean' ? BOOLEANS.get(String(value).toLowerCase()) : undefined;
  let ofRightType: unknown;
  for (const reading of readingsOf(truth ?? value)) {
    const { error } = await schema.safeParseAsync(reading);
    if (!error) return reading;
    if (error.issues.every((issue) => issue.code !== 'invalid_type' || issue.expected === 'int'))
      ofRightType ??= reading;
  }
  if (value === '' || value === null) return defaultOf(schema);
  return ofRightType ?? value;
}

function innermost(schema: z.ZodType): z.ZodType {
  const { innerType } = schema.def as { innerType?: z.ZodType };
  return innerType ? innermost(innerType) : schema;
}

/** A default is fixed at launch, so that "today" stays the same day in a restart. */
async function defaultOf(schema: z.ZodType): Promise<unknown> {
  const { data } = await schema.safeParseAsync(undefined);
  if (data === undefined) return undefined;
  // The default of a transform is its output, which cannot be fed in again.
  const again = await schema.safeParseAsync(data);
  return again.success && canonical(again.data) === canonical(data) ? data : undefined;
}

const IsoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

const CONVERSIONS: ((text: string) => unknown)[] = [
  (text) =>
    /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) &&
    (!/^[+-]?\d+$/.test(text) || Number.isSafeInteger(Number(text)))
      ? Number(text)
      : undefined,
  (text) => (/^[+-]?\d+$/.test(text) ? BigInt(text) : undefined),
  (text) => BOOLEANS.get(text.toLowerCase()),
  (text) => (IsoTime.safeParse(text).success ? new Date(text) : undefined),
];

/** The value, and all that it could mean if it is text. */
export function* readingsOf(value: unknown): Generator<unknown> {
  yield value;
  if (Number.isSafeInteger(value)) yield BigInt(value as number);
  if (Array.isArray(value)) {
    for (const convert of CONVERSIONS) {
      const list = value.map((element) => convert(String(element).trim()));
      if (!list.includes(undefined)) yield list;
    }
  }
  if (typeof value !== 'string' || value === '') return;
  const text = value.trim();
  yield* CONVERSIONS.map((convert) => convert(text)).filter((reading) => reading !== undefined);
  const structure = /^[[{]/.test(text) ? jsonOrNothing(text) : text.split(',').map((part) => part.trim());
  if (structure !== undefined) yield* readingsOf(structure);
}

function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function prepareLaunch(
  job: JobDefinition,
  given: Values,
  inherited: Values = {},
): Promise<PreparedLaunch> {
  const kept = Object.entries(inherited).filter(([name]) => Object.hasOwn(job.parameters.shape, name));
  const { values, stored } = await parseParameters(job, { ...Object.fromEntries(kept), ...given });
  return { job: job.description, parameters: stored, instanceKey: instanceKey(job.description.parameters, values) };
}
