import { randomUUID } from 'node:crypto';
import type { EarlierStep, Turn } from '../define/assignment.ts';
import { checkExitCode, mergeExitCodes } from '../define/exit-code.ts';
import type { Outcome } from '../define/journal.ts';
import type { StepDefinition, Work } from '../define/step.ts';
import { runChunkStep } from './chunk/chunk-step.ts';
import { Committer } from './committer.ts';
import { describeError, outcomeOf, unwrap } from './failure.ts';
import { limitTime } from './interruption.ts';
import { type JobRun, noteChanges } from './job-run.ts';
import { runJobStep } from './job-step.ts';
import { isPartitioned, managePartitions } from './partition/manager.ts';
import { beginStepRun, type StepIdentity, type StepRun } from './step-run.ts';
import { runTasklet } from './tasklet.ts';

export interface StepOrder {
  name: string;
  ordinal: number;
  pass: number;
  earlier: EarlierStep | undefined;
  turns(): Turn[];
}

/** Runs one step execution, from its row's creation to its end. Only a failure of the journal is thrown. */
export async function runStep(run: JobRun, order: StepOrder): Promise<Outcome & { step: EarlierStep }> {
  const { name, ordinal, pass, earlier, turns } = order;
  const { journal } = run.environment;
  const { executionId } = run.assignment;
  const work = run.job.flow.steps.get(name)?.work as Work;
  const checkpointId = earlier?.checkpointId ?? randomUUID();
  const start = { ordinal, name, kind: work.kind, pass, checkpointId, resumes: earlier?.id ?? null };
  const id = await run.storing.runExclusive(() =>
    journal.startStep(executionId, { ...start, turns: turns(), context: run.shareContext() }),
  );
  const { step, ...outcome } = await carryOut(run, { id, name, earlier, checkpointId });
  return { ...outcome, step: { ...step, pass } };
}

/** From the row of a step or a partition to its end. */
export async function carryOut(
  run: JobRun,
  identity: StepIdentity,
): Promise<Outcome & { step: Omit<EarlierStep, 'pass'> }> {
  const { id, name, earlier, checkpointId, part } = identity;
  const { journal } = run.environment;
  const { executionId } = run.assignment;
  const definition = run.job.flow.steps.get(name) as StepDefinition;
  const given = definition.work as Work;
  const options = given.kind === 'chunk' && given.optionsFor?.(run.scope.parameters);
  const work = options ? { ...given, options } : given;
  // The time limit, like beforeStep and afterStep, is the whole step's.
  const seconds = part ? undefined : work.options.timeoutSeconds;
  const limit = await limitTime(run.scope.signal, seconds, { journal, executionId, step: name });
  const step = beginStepRun(run, definition, { ...identity, signal: limit.signal });
  const committer = new Committer(step);
  let completed = false;
  try {
    const outcome = await perform(step, work, committer);
    await limit.lift();
    const { durable, totals: counts } = committer;
    const files = durable?.checkpoint.files ?? [];
    completed = outcome.status === 'COMPLETED';
    const end = {
      ...outcome,
      report: durable ? committer.report(durable, true) : null,
      provisional: committer.uncertain,
      files,
    };
    if (part) await journal.endStep(executionId, id, { ...end, context: null });
    else {
      await run.storing.runExclusive(() => {
        const context = run.shareContext();
        return journal.endStep(executionId, id, { ...end, context: completed ? context : null });
      });
    }
    if (completed)
      await committer.database?.release().catch(warnOf(step, 'delete the checkpoint row, which is harmless'));

    const { status, exitCode } = outcome;
    const position = durable
      ? { checkpointSeq: durable.seq, checkpoint: durable.text }
      : { checkpointSeq: earlier?.checkpointSeq ?? 0, checkpoint: earlier?.checkpoint ?? null };
    const inTarget = committer.database !== undefined || earlier?.inTarget === true;
    return { ...outcome, step: { id, name, status, exitCode, counts, files, checkpointId, inTarget, ...position } };
  } finally {
    await committer.database?.close(completed && part !== undefined).catch(warnOf(step, 'close the connection'));
  }
}

/** The step's work between its listeners. After a failure the memory is that of the last commit. */
async function perform(step: StepRun, work: Work, committer: Committer): Promise<Outcome> {
  const { listeners, memory, scope } = step;
  const atStart = memory.snapshot();
  let committedMemory = atStart;
  let outcome: Outcome;
  let error: unknown;
  try {
    if (!step.part) await listeners.tell('beforeStep', {});
    if (work.kind === 'chunk' && isPartitioned(step, work)) await managePartitions(step, work, committer);
    else if (work.kind === 'chunk') await runChunkStep(step, work, committer);
    else if (work.kind === 'job') await runJobStep(step, work, committer);
    else await runTasklet(step, work, committer);
    committedMemory = memory.snapshot();
    outcome = { status: 'COMPLETED', exitCode: step.exitCode ?? 'COMPLETED', failure: null };
  } catch (thrown) {
    outcome = outcomeOf(thrown, step.name, scope.signal);
    error = outcome.failure ? unwrap(thrown) : undefined;
    committedMemory = committer.durable?.memory ?? committedMemory;
    memory.restore(committedMemory);
  }
  if (step.part) return outcome;
  noteChanges(step.run, atStart, committedMemory, { stepId: step.id, checkpointId: step.session.checkpointId });

  try {
    const { status, exitCode } = outcome;
    const files = committer.durable?.checkpoint.files ?? [];
    const codes = await listeners.tell('afterStep', { status, exitCode, counts: committer.totals, files, error });
    const given = codes.filter((code) => typeof code === 'string').map(checkExitCode);
    noteChanges(step.run, committedMemory, memory.snapshot(), { stepId: step.id });
    return { ...outcome, exitCode: given.reduce(mergeExitCodes, exitCode) };
  } catch (thrown) {
    memory.restore(committedMemory);
    const late = outcomeOf(thrown, step.name, scope.signal);
    if (!outcome.failure) return late;
    // The first failure stays the cause; the listener's is named after it.
    const message = `${outcome.failure.message} Then afterStep failed: ${describeError(unwrap(thrown)).message}`;
    return { ...outcome, failure: { ...outcome.failure, message } };
  }
}

function warnOf({ scope }: StepRun, task: string): (error: unknown) => void {
  return (error) => scope.log.warn(`Could not ${task}: ${describeError(error).message}`);
}
