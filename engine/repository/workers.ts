import { RUNNING } from './recording/ownership.ts';
import type { Repository, Worker } from './repository.ts';

/** A lost worker stays on the page long enough for someone to notice. */
const FORGET_MS = 24 * 3_600_000;

export type Heartbeat = Pick<Worker, 'id' | 'name' | 'owner' | 'concurrency' | 'busy' | 'draining'>;

export async function recordHeartbeat(repository: Repository, beat: Heartbeat, leaseMs: number): Promise<void> {
  const seenAt = await repository.now();
  const update = { ...beat, seenAt, leaseUntil: new Date(seenAt.getTime() + leaseMs) };
  await repository.db.worker.upsert({ where: { id: beat.id }, create: { ...update, startedAt: seenAt }, update });
}

/** Removes this worker, and those that were lost long ago. */
export async function signOff(repository: Repository, id: string): Promise<void> {
  const longAgo = new Date((await repository.now()).getTime() - FORGET_MS);
  await repository.db.worker.deleteMany({ where: { OR: [{ id }, { seenAt: { lt: longAgo } }] } });
}

/** `isGone` knows of processes on this machine, whose leases need not be waited out. */
export async function findWorkers(
  repository: Repository,
  isGone: (owner: string) => boolean,
): Promise<(Worker & { alive: boolean })[]> {
  const now = await repository.now();
  const where = { seenAt: { gte: new Date(now.getTime() - FORGET_MS) } };
  const rows = await repository.db.worker.findMany({ where, orderBy: { startedAt: 'asc' } });
  return rows.map((row) => ({ ...row, alive: row.leaseUntil > now && !isGone(row.owner) }));
}

export interface RunningPartition {
  executionId: number;
  job: string;
  name: string;
  worker: string | null;
}

export async function partitionsOnWorkers({ db }: Repository): Promise<RunningPartition[]> {
  const executions = await db.jobExecution.findMany({
    where: { status: { in: RUNNING }, waitsFor: null },
    select: {
      job: true,
      steps: {
        where: { endedAt: null, worker: { not: null } },
        select: { executionId: true, name: true, worker: true },
      },
    },
  });
  return executions.flatMap(({ job, steps }) => steps.map((step) => ({ ...step, job })));
}
