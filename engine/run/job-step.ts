import { FatalError } from '../define/errors.ts';
import { prepareLaunch } from '../define/parameter-values.ts';
import type { JobWork } from '../define/step.ts';
import type { Committer } from './committer.ts';
import { runExecution } from './execution.ts';
import { StopRequested } from './interruption.ts';
import type { StepRun } from './step-run.ts';

/** Runs another job in this runner, as an execution of its own, and ends as it ends. */
export async function runJobStep(step: StepRun, work: JobWork, committer: Committer): Promise<void> {
  const { assignment, environment } = step.run;
  await committer.claim({});
  const shared = Object.entries(assignment.parameters).filter(([name]) => name in work.job.parameters.shape);
  const parameters = (await work.parameters?.(step.scope)) ?? Object.fromEntries(shared);
  const launch = await prepareLaunch(work.job, parameters);
  const child = await environment.journal.launchChild(assignment.executionId, step.id, launch);
  if ('exitCode' in child) return keepExitCode(step, child.exitCode);

  const { status, exitCode, failure } = await runExecution(work.job, child, environment, step.scope.signal);
  if (status === 'COMPLETED') return keepExitCode(step, exitCode);
  step.scope.signal.throwIfAborted();
  if (status === 'STOPPED') throw new StopRequested();
  throw new FatalError(`Job ${work.job.name} failed in execution ${child.executionId}: ${failure?.message}`);
}

function keepExitCode(step: StepRun, exitCode: string): void {
  if (exitCode !== 'NOOP') step.exitCode = exitCode;
}
