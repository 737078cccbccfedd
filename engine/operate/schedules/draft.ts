import { problemsOf } from '../../define/schedule/problems.ts';
import type { Values } from '../../define/scope.ts';
import type { Repository } from '../../repository/repository.ts';
import type { JobDescription } from '../../views/job.ts';
import { Refusal } from '../../views/refusal.ts';
import type { Rule } from '../../views/schedule.ts';
import type { JobRegistry, StandingOperator } from '../contracts.ts';
import { withoutMasks } from '../launch-checks.ts';
import { isMasked, type Vault } from '../vault.ts';

export interface ScheduleParts {
  repository: Repository;
  registry: JobRegistry;
  operator: StandingOperator;
  vault: Vault;
}

/** A schedule that someone has asked for, checked as far as can be without the job's code. */
export interface Draft {
  job: JobDescription;
  templates: Values;
  /** The same with secrets masked, and those encrypted. */
  visible: Values;
  secrets: string | null;
}

export function refuseFields(problems: Iterable<[field: string, problem: string]>): Refusal {
  const list = [...problems];
  const message = list.map(([field, problem]) => `${field}: ${problem}`).join(' ');
  return new Refusal('invalid-request', message, { fields: Object.fromEntries(list) });
}

/** A masked value stands for the one in `earlier`. */
export async function draftOf(
  { registry, vault }: ScheduleParts,
  name: string,
  { rule, parameters }: { rule: Rule; parameters: Values },
  earlier: Values = {},
): Promise<Draft> {
  const { definition: job } = await registry.find(name);
  const kept = Object.fromEntries(Object.entries(earlier).filter(([key]) => isMasked(parameters[key])));
  const templates = { ...kept, ...withoutMasks(name, parameters, kept) };
  const problems = problemsOf({ rule, parameters: templates }, job.parameters);
  if (problems.size > 0) throw refuseFields(problems);
  const { visible, secrets } = vault.seal({ job, parameters: templates });
  return { job, templates, visible, secrets };
}
