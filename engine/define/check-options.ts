import { z } from 'zod';
import { plainWords } from '../views/plain-words.ts';
import { FatalError } from './errors.ts';
import { suggest } from './suggest.ts';

/** A job is written wrongly. It is refused when its file loads. */
export class DefinitionError extends FatalError {
  override readonly name: string = 'DefinitionError';
}

export const aFunction = z.custom<(...values: never[]) => unknown>(
  (value) => typeof value === 'function',
  'Expected a function',
);

/** An object of options that names the near miss of an unknown one. */
export function optionsOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no option "${issue.keys[0]}". ${suggest(issue.keys[0] ?? '', Object.keys(shape))}`
        : undefined,
  });
}

/** Job files are not type-checked when they load, so what they pass is checked here. */
export function checkOptions(schema: z.ZodType, value: unknown, owner: string): void {
  const { error } = schema.safeParse(value, { error: plainWords });
  if (error) throw new DefinitionError(`${owner}: ${describeIssues(error)}`);
}

export function describeIssues(error: Pick<z.ZodError, 'issues'>): string {
  return error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
