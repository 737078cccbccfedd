import type { JobExecution, TransactionClient } from './repository.ts';

/** Why the records that this execution skipped cannot be replayed now, or null if they can. */
export async function replayObstacle(db: TransactionClient, execution: JobExecution): Promise<string | null> {
  if (execution.endedAt === null) return `Execution ${execution.id} is still running. Replay once it has ended.`;
  const startedOver = await db.jobExecution.findFirst({
    where: { instanceId: execution.instanceId, round: { gt: execution.round } },
    orderBy: { attempt: 'asc' },
    select: { id: true },
  });
  return startedOver && `Execution ${startedOver.id} started this instance over, so it reads these records again.`;
}
