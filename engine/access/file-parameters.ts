import { resolve } from 'node:path';
import { readingsOf, refuseParameters } from '../define/parameter-values.ts';
import type { ParameterValues } from '../views/common.ts';
import type { JobDescription, ParameterField } from '../views/job.ts';
import type { FileUse } from './file-guard.ts';

/** Why a path may not be used, or null if it may. */
export type Objection = (path: string, use: FileUse) => Promise<string | null>;

/** Every path that the value could come to mean, since text can be read as a list. */
function pathsIn(value: unknown, { schema }: ParameterField): string[] {
  const readings = schema.type === 'string' ? [value] : [...readingsOf(value)];
  const candidates = schema.type === 'array' ? readings.filter(Array.isArray) : readings;
  return candidates.flat(Infinity).filter((path): path is string => typeof path === 'string' && path !== '');
}

/** Refuses file parameters that lead where they may not. The job's own default, and a run's own value, always may. */
export async function checkFileParameters(
  job: JobDescription,
  given: ParameterValues,
  objection: Objection,
  earlier: ParameterValues = {},
): Promise<void> {
  const problems = new Map<string, string>();
  for (const field of job.parameters) {
    if (!field.file) continue;
    const trusted = [field.schema.default, earlier[field.name]]
      .flatMap((value) => pathsIn(value, field))
      .map((path) => resolve(path));
    for (const path of pathsIn(given[field.name], field)) {
      const problem = trusted.includes(resolve(path)) ? null : await objection(path, field.file);
      if (!problem) continue;
      problems.set(field.name, problem);
      break;
    }
  }
  if (problems.size > 0) throw refuseParameters(job.name, problems);
}
