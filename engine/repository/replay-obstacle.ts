import { RUNNING } from './recording/ownership.ts';
import type { JobExecution, TransactionClient } from './repository.ts';

/** The execution that first read the records. A replay can skip them again, and be replayed in turn. */
async function originOf(db: TransactionClient, execution: JobExecution): Promise<JobExecution> {
  if (execution.replayOfId === null) return execution;
  return originOf(db, await db.jobExecution.findUniqueOrThrow({ where: { id: execution.replayOfId } }));
}

/** Why the records that this execution skipped cannot be replayed now, or null if they can. */
export async function replayObstacle(db: TransactionClient, execution: JobExecution): Promise<string | null> {
  if (execution.endedAt === null) return `Execution ${execution.id} is still running. Replay once it has ended.`;
  const { instanceId, round } = await originOf(db, execution);
  const startedOver = await db.jobExecution.findFirst({
    where: { instanceId, round: { gt: round } },
    orderBy: { attempt: 'asc' },
    select: { id: true },
  });
  return startedOver && `Execution ${startedOver.id} started the instance over, and so reads these records again.`;
}

/** A replay of this instance's records that runs, or can be restarted. */
export async function unfinishedReplay(
  db: TransactionClient,
  { job, instanceId }: JobExecution,
): Promise<number | undefined> {
  const replays = await db.jobExecution.findMany({
    where: { status: { in: [...RUNNING, 'FAILED', 'STOPPED'] }, latest: true, job, replayOfId: { not: null } },
  });
  for (const replay of replays) if ((await originOf(db, replay)).instanceId === instanceId) return replay.id;
  return undefined;
}

/** Makes an instance's replays and its starts from the top take turns, so that each sees what came before it. */
export async function lockAgainstStartOver(db: TransactionClient, execution: JobExecution): Promise<void> {
  const { instanceId: id } = await originOf(db, execution);
  await db.jobInstance.updateMany({ where: { id }, data: { run: { increment: 0 } } });
}
