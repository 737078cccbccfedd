import type { ParameterField } from '../../views/job.ts';
import type { DeclaredSchedule } from '../../views/schedule.ts';
import { suggest } from '../suggest.ts';
import { CronError } from './cron.ts';
import { FiringTimes } from './firing-times.ts';
import { type Occasion, placeholdersIn, render, TemplateError } from './template.ts';

type Stated = Pick<DeclaredSchedule, 'rule' | 'parameters'>;

/** Which parameters the other job has is known only when it ends. */
function sampleOccasion({ rule, parameters }: Stated): Occasion {
  const named = placeholdersIn(parameters).flatMap((name) => /^parameters\.(.+)/.exec(name)?.[1] ?? []);
  const after = { id: 1, status: '', parameters: Object.fromEntries(named.map((name) => [name, ''])) };
  return {
    at: Date.now(),
    timeZone: 'UTC',
    ...(rule.kind === 'file' && { file: '' }),
    ...(rule.kind === 'after' && { after }),
  };
}

/** What is wrong with a schedule, by field, as far as that shows without the job's code. */
export function problemsOf(schedule: Stated, fields: ParameterField[]): Map<string, string> {
  const { rule, parameters } = schedule;
  const problems = new Map<string, string>();
  const attempt = (field: string, check: () => unknown): void => {
    try {
      check();
    } catch (error) {
      if (!(error instanceof CronError || error instanceof TemplateError)) throw error;
      problems.set(field, error.message);
    }
  };

  if (rule.kind === 'cron') {
    attempt('cron', () => {
      // From 1970, so that a job still loads once the years of its schedule are over.
      if (new FiringTimes(rule).after(0) === null) throw new CronError('No date matches it, so it would never fire.');
    });
  }
  const names = fields.map(({ name }) => name);
  for (const [name, template] of Object.entries(parameters)) {
    const field = `parameters.${name}`;
    if (names.includes(name)) attempt(field, () => render(template ?? null, sampleOccasion(schedule)));
    else problems.set(field, `There is no such parameter. ${suggest(name, names)}`);
  }
  for (const { name, required } of fields) {
    if (required && parameters[name] === undefined) problems.set(`parameters.${name}`, 'It is required.');
  }
  return problems;
}
