import type { EarlierStep, Leftovers } from '../define/assignment.ts';
import { loadCheckpoint } from '../define/checkpoint.ts';
import { WHOLE_INPUT } from '../define/partition.ts';
import { load, save } from '../define/saved.ts';
import { loadContext } from '../define/saved-context.ts';
import type { Scope } from '../define/scope.ts';
import type { Junction, Work } from '../define/step.ts';
import type { Writer } from '../define/writer.ts';
import { makeReader } from './chunk/iterable-reader.ts';
import { describeError } from './failure.ts';
import { contextFrom, idleScope, type JobRun, sessionFor } from './job-run.ts';
import { partitionAt } from './partition/plan.ts';

/** A partition's attempts are numbered by their rows' ids. */
const AFTER_EVERY_ROW = 2 ** 31 - 1;

type Remains = Pick<Writer<unknown>, 'database' | 'discard' | 'close'>;

/**
 * Removes the temporary files, staged rows and checkpoint rows of steps that will never be resumed. Without its row,
 * an attempt that was only frozen can commit nothing when it wakes.
 */
export async function discardLeftovers(run: JobRun, leftovers: Leftovers): Promise<void> {
  const context = contextFrom(run.job, loadContext(leftovers.context).values);
  for (const { id, name, checkpointId, checkpoint, inTarget, partition } of leftovers.steps) {
    const work = run.job.flow.steps.get(name)?.work;
    // It failed as it planned, and its writer may need a partition's value.
    if (work?.kind === 'chunk' && work.options.partition && !partition && !checkpoint && !inTarget) continue;
    const scope = { ...idleScope(run, partition === undefined ? WHOLE_INPUT : load(partition)), context };
    const attempt = partition === undefined ? undefined : AFTER_EVERY_ROW;
    const session = sessionFor(run, { stepId: id, checkpointId, attempt }, scope);
    // First, because a slot that stays can fill its server's disk, and the target may be what is broken.
    if (work?.kind === 'chunk' && checkpoint !== null && loadCheckpoint(checkpoint).readerHolds)
      await (await makeReader(work, scope)).discard?.(session);
    const target = await targetOf(run, work, scope);
    try {
      const row = await target.database?.claim({ checkpointId, attempt: session.attempt, create: false });
      const state = row?.state ?? checkpoint;
      if (row || !target.database)
        await target.discard?.(state === null ? undefined : loadCheckpoint(state).writer, session);
      if (row) await target.database?.release();
    } finally {
      await target.close?.();
      await target.database?.close();
    }
  }
}

/** For the failed steps of a job that has completed all the same. Its outcome stands, whatever happens here. */
export async function tidyUpAfter(run: JobRun, steps: EarlierStep[]): Promise<void> {
  for (const step of steps) {
    try {
      await discardLeftovers(run, { steps: await unfinishedPartsOf(run, step), context: run.shareContext() });
    } catch (error) {
      run.scope.log.warn(
        `Could not remove the temporary files or rows of "${step.name}": ${describeError(error).message}`,
      );
    }
  }
}

async function unfinishedPartsOf({ environment, assignment }: JobRun, step: EarlierStep): Promise<Leftovers['steps']> {
  const plan = step.checkpoint === null ? undefined : loadCheckpoint(step.checkpoint).plan;
  if (!plan) return [step];
  const places = new Map(plan.map(({ checkpointId }, index) => [checkpointId, index]));
  const states = await environment.journal.partitionStates(assignment.executionId, step.id);
  return states
    .filter(({ status }) => status !== 'COMPLETED')
    .map((state) => ({
      ...state,
      name: step.name,
      partition: save(partitionAt(plan, places.get(state.checkpointId) as number)),
    }));
}

async function targetOf(run: JobRun, work: Work | Junction | undefined, scope: Scope): Promise<Remains> {
  if (work?.kind === 'chunk') return work.write(scope);
  return work?.kind === 'sql' ? { database: run.environment.openDatabase(work.url(scope)) } : {};
}
