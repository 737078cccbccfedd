import type { z } from 'zod';
import { ParameterValues } from '../../views/common.ts';
import type { ParameterField } from '../../views/job.ts';
import { AfterRule, CronRule, type DeclaredSchedule, FileRule, ScheduleName } from '../../views/schedule.ts';
import { DefinitionError, describeIssues, optionsOf } from '../check-options.ts';
import { toJson } from '../saved.ts';
import type { Values } from '../scope.ts';
import { passwordsIn } from '../secrets.ts';
import { problemsOf } from './problems.ts';

const common = { name: ScheduleName.optional(), parameters: ParameterValues.default({}) };
const Cron = optionsOf({ ...CronRule.shape, ...common });
const File = optionsOf({ ...FileRule.shape, ...common });
const After = optionsOf({ ...AfterRule.shape, ...common });

export type ScheduleOptions = z.input<typeof Cron>;
export type TriggerOptions = z.input<typeof File> | z.input<typeof After>;

export interface StartOptions {
  /** When the job starts by itself. Several need a `name` each. */
  schedule?: ScheduleOptions | readonly ScheduleOptions[];
  /** A file's arrival, or another job's end, starts it. */
  triggers?: readonly TriggerOptions[];
}

function read<Output>(schema: z.ZodType<Output>, options: unknown, owner: string): Output {
  const { data, error } = schema.safeParse(options);
  if (error) throw new DefinitionError(`${owner}: ${describeIssues(error)}`);
  return data;
}

function scheduleOf(options: unknown, owner: string): DeclaredSchedule {
  const { name = 'schedule', parameters, ...rule } = read(Cron, options, `${owner}, schedule`);
  return { name, parameters, rule: { kind: 'cron', ...rule } };
}

function triggerOf(options: unknown, owner: string, fields: ParameterField[]): DeclaredSchedule {
  if ('after' in Object(options)) {
    const { name, parameters, ...rule } = read(After, options, `${owner}, trigger`);
    return { name: name ?? `after ${rule.after}`, parameters, rule: { kind: 'after', ...rule } };
  }
  const { name, parameters, ...rule } = read(File, options, `${owner}, trigger`);
  const [input, other] = fields.filter(({ file }) => file === 'input');
  const implied = input && !other ? { [input.name]: '{{file}}' } : {};
  return { name: name ?? rule.file, parameters: { ...implied, ...parameters }, rule: { kind: 'file', ...rule } };
}

/** Anyone who may see the job sees these, and they are stored as they are. */
function secretIn(parameters: Values, fields: ParameterField[]): string | undefined {
  return fields.find(
    ({ name, secret }) => name in parameters && (secret || passwordsIn({ it: parameters[name] }).length),
  )?.name;
}

export function declareSchedules(
  options: StartOptions & { name: string },
  fields: ParameterField[],
): DeclaredSchedule[] {
  const owner = `Job "${options.name}"`;
  const declared = [
    ...[options.schedule ?? []].flat().map((schedule) => scheduleOf(schedule, owner)),
    ...(options.triggers ?? []).map((trigger) => triggerOf(trigger, owner, fields)),
  ].map((schedule) => ({ ...schedule, parameters: toJson(schedule.parameters) as Values }));

  for (const [place, schedule] of declared.entries()) {
    const refuse = (problem: string): never => {
      throw new DefinitionError(`${owner}, ${schedule.rule.kind === 'cron' ? 'schedule' : 'trigger'}: ${problem}`);
    };
    const { name, rule, parameters } = schedule;
    if (declared.findIndex((other) => other.name === name) < place) refuse(`Two are called "${name}". Name each.`);
    if (rule.kind === 'after' && rule.after === options.name) refuse('A job cannot start after itself.');
    const secret = secretIn(parameters, fields);
    if (secret) refuse(`"${secret}" holds a secret. Mark it secret and give it a default in the job's parameters.`);
    for (const [field, problem] of problemsOf(schedule, fields)) refuse(`${field}: ${problem}`);
  }
  return declared;
}
