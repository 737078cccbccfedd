import { findExecution, findStep } from '../../repository/history/executions.ts';
import type { JobExecution, Repository, StepExecution } from '../../repository/repository.ts';
import { Refusal } from '../../views/refusal.ts';
import { LARGEST_ID } from './paging.ts';

function isId(id: number): boolean {
  return Number.isInteger(id) && id >= 1 && id <= LARGEST_ID;
}

export async function requireExecution(repository: Repository, id: number): Promise<JobExecution> {
  const execution = isId(id) && (await findExecution(repository, id));
  if (!execution) throw new Refusal('not-found', `There is no execution ${id}.`);
  return execution;
}

export async function requireStep(repository: Repository, id: number, stepId: number): Promise<StepExecution> {
  const step = isId(id) && isId(stepId) && (await findStep(repository, id, stepId));
  if (step) return step;
  await requireExecution(repository, id);
  throw new Refusal('not-found', `Execution ${id} has no step ${stepId}.`);
}
