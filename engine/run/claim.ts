import type { StoredCheckpoint, TargetDatabase } from '../define/database.ts';
import { TargetChangedError } from '../define/errors.ts';
import type { StepRun } from './step-run.ts';

/** Where the step stands. With a target database its row is the truth, and the repository's copy only a check. */
export async function claimCheckpoint(
  step: StepRun,
  database: TargetDatabase<unknown> | undefined,
): Promise<StoredCheckpoint> {
  const known = { seq: step.earlier?.checkpointSeq ?? 0, state: step.earlier?.checkpoint ?? null };
  if (!database) return known;

  const accepted = step.run.assignment.options.acceptChangedTarget === true;
  const found = await claim(step, database, known.seq === 0 || accepted);
  if (found && (found.seq >= known.seq || accepted)) return found;
  throw targetChanged(found, known.seq);
}

/** After a lost connection: how many commits the target holds. Whatever was in flight is settled by then. */
export async function claimAgain(step: StepRun, database: TargetDatabase<unknown>, knownSeq: number): Promise<number> {
  const found = await claim(step, database, false);
  await step.run.environment.journal.confirmLease(step.run.assignment.executionId, step.id);
  if (found && found.seq >= knownSeq) return found.seq;
  throw targetChanged(found, knownSeq);
}

function claim(
  step: StepRun,
  database: TargetDatabase<unknown>,
  create: boolean,
): Promise<StoredCheckpoint | undefined> {
  const { checkpointId, attempt } = step.session;
  return step.retrier.forOutages().run(() => database.claim({ checkpointId, attempt, create }), 'write');
}

function targetChanged(found: StoredCheckpoint | undefined, knownSeq: number): TargetChangedError {
  return new TargetChangedError(
    `This step has made ${knownSeq} commits, but the target ${found ? `knows of only ${found.seq}` : 'has no checkpoint for it'}, ` +
      'so it is another database or a restored one. Point the job at the right one, ' +
      'or restart with the changed target accepted to go on from what it holds.',
  );
}
