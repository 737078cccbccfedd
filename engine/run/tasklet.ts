import type { SqlTransaction } from '../define/database.ts';
import { FatalError } from '../define/errors.ts';
import { REPEAT, type TaskletScope } from '../define/scope.ts';
import type { SqlWork, TaskletWork } from '../define/step.ts';
import { Breather } from './breather.ts';
import { nextCommit } from './commit.ts';
import type { Committer } from './committer.ts';
import { Retrier } from './retry.ts';
import type { StepRun } from './step-run.ts';

const COUNTS = ['readCount', 'writeCount', 'filterCount'] as const;

/** Calls a tasklet, or the statements of `step.sql`, until it has finished. Each call is one commit. */
export async function runTasklet(step: StepRun, work: TaskletWork | SqlWork, committer: Committer): Promise<void> {
  const { scope, meter } = step;
  const database = work.kind === 'sql' ? step.run.environment.openDatabase(work.url(scope)) : undefined;
  // A plain tasklet's call cannot be rolled back, so it is not repeated unasked.
  const retrier = database ? step.retrier : new Retrier({ attempts: 1 }, scope.signal, async () => {});
  const breather = new Breather();
  await committer.claim(database ? { database } : {});
  try {
    while (committer.last.checkpoint.phase !== 'done') {
      await breather.breathe();
      committer.throwIfFailed();
      scope.signal.throwIfAborted();
      await committer.commit(async ({ tx }) => {
        const startedAt = performance.now();
        const counts = { commitCount: 1, readCount: 0, writeCount: 0, filterCount: 0 };
        const callScope: TaskletScope = { ...scope, count: (added) => addCounts(counts, added) };
        const result = await (work.kind === 'sql' ? work.run(tx as SqlTransaction, callScope) : work.run(callScope));
        meter.spend(database ? 'writeMs' : 'processMs', startedAt);
        const records = Math.max(counts.readCount, counts.writeCount);
        return nextCommit(step, committer.last, { counts, records, phase: result === REPEAT ? 'working' : 'done' });
      }, retrier);
    }
  } finally {
    await committer.settle();
  }
}

function addCounts(counts: Record<(typeof COUNTS)[number], number>, added: Parameters<TaskletScope['count']>[0]): void {
  for (const [name, count] of Object.entries(added)) {
    const counter = COUNTS.find((known) => known === name);
    if (!counter || !Number.isSafeInteger(count) || count < 0) {
      throw new FatalError(`count takes whole numbers for ${COUNTS.join(', ')}, not ${name}: ${count}.`);
    }
    counts[counter] += count;
  }
}
