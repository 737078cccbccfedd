import type { Leftovers } from '../define/assignment.ts';
import type { Checkpoint } from '../define/checkpoint.ts';
import { load } from '../define/saved.ts';
import type { Scope } from '../define/scope.ts';
import type { Junction, Work } from '../define/step.ts';
import type { Writer } from '../define/writer.ts';
import { contextFrom, idleScope, type JobRun, sessionFor } from './job-run.ts';

type Remains = Pick<Writer<unknown>, 'database' | 'discard' | 'close'>;

/**
 * Removes the temporary files, staged rows and checkpoint rows of steps that will never be resumed. Without its row,
 * an attempt that was only frozen can commit nothing when it wakes.
 */
export async function discardLeftovers(run: JobRun, leftovers: Leftovers): Promise<void> {
  const scope = { ...idleScope(run), context: contextFrom(run.job, leftovers.context) };
  for (const { name, checkpointId, checkpoint } of leftovers.steps) {
    const target = await targetOf(run, run.job.flow.steps.get(name)?.work, scope);
    const session = sessionFor(run, checkpointId, scope);
    try {
      const row = await target.database?.claim({ checkpointId, attempt: session.attempt, create: false });
      const state = row?.state ?? checkpoint;
      if (row || !target.database)
        await target.discard?.(state === null ? undefined : load<Checkpoint>(state).writer, session);
      if (row) await target.database?.release();
    } finally {
      await target.close?.();
      await target.database?.close();
    }
  }
}

async function targetOf(run: JobRun, work: Work | Junction | undefined, scope: Scope): Promise<Remains> {
  if (work?.kind === 'chunk') return work.write(scope);
  return work?.kind === 'sql' ? { database: run.environment.openDatabase(work.url(scope)) } : {};
}
