import { z } from 'zod';
import type { ParameterField } from '../views/job.ts';

declare module 'zod' {
  interface GlobalMeta {
    /** With `false`, the parameter is no part of the instance's identity, and a restart may change it. */
    identifying?: boolean;
    /** The parameter is stored encrypted, never shown, and does not identify the instance. */
    secret?: boolean;
  }
}

/** The path of a file that must exist at launch. The console offers uploads for it. */
export function inputFile(): z.ZodString {
  return z.string().min(1).meta({ file: 'input' });
}

/** The path of a file that the job writes. From the web it can only lie in a folder that the config allows. */
export function outputFile(): z.ZodString {
  return z.string().min(1).meta({ file: 'output' });
}

/** A mark counts wherever it stands: before or after `.optional()`, `.default()`, `.transform()` or `.array()`. */
function marksOf(schema: z.ZodType): z.GlobalMeta {
  const { innerType, in: input, element } = schema.def as Partial<Record<'innerType' | 'in' | 'element', z.ZodType>>;
  const inner = innerType ?? input ?? element;
  return { ...(inner && marksOf(inner)), ...schema.meta() };
}

export function describeParameters(parameters: z.ZodObject): ParameterField[] {
  return Object.entries<z.ZodType>(parameters.shape).map(([name, field]) => {
    const { identifying = true, secret = false, file } = marksOf(field);
    const { $schema: _dialect, ...schema } = jsonSchemaOf(field);
    if (secret) delete schema.default;
    return {
      name,
      required: field._zod.optin === undefined,
      identifying: identifying && !secret,
      secret,
      file: file === 'input' || file === 'output' ? file : null,
      schema,
    };
  });
}

function jsonSchemaOf(field: z.ZodType): Record<string, unknown> {
  return z.toJSONSchema(field, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const { type } = zodSchema._zod.def;
      if (type === 'date') Object.assign(jsonSchema, { type: 'string', format: 'date-time' });
      if (type === 'bigint') Object.assign(jsonSchema, { type: 'string', pattern: '^-?\\d+$' });
    },
  });
}
