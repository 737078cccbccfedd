import { STOPPED } from '../../define/flow-walk.ts';
import type { PartitionOrder } from '../../define/partition.ts';
import type { Repository, StepExecution } from '../repository.ts';
import { endRunningSteps } from './endings.ts';
import { asOwner, storable } from './ownership.ts';

type Held = Pick<StepExecution, 'worker' | 'replaced'>;
type Newest = Held & Pick<StepExecution, 'parentId' | 'status' | 'endedAt'>;

/** `ended`: this attempt at its step has nothing more to do for it. `lost`: it is running on nobody. */
export type Standing = 'open' | 'running' | 'lost' | 'ended';

const isHeld = ({ worker, replaced }: Held, alive: string[]): boolean =>
  worker !== null && !replaced && alive.includes(worker);

/** Of a partition, by its newest row. `alive` are the workers that give signs of life. */
export function standingBy(row: Newest | null | undefined, managerId: number, alive: string[]): Standing {
  if (row?.status === 'COMPLETED') return 'ended';
  if (row?.parentId !== managerId) return 'open';
  if (row.endedAt === null) return isHeld(row, alive) ? 'running' : 'lost';
  return row.status === 'FAILED' ? 'ended' : 'open';
}

export async function standingOf(
  { db }: Repository,
  { checkpointId, managerId }: PartitionOrder,
  alive: string[],
): Promise<Standing> {
  const select = { id: true, parentId: true, status: true, endedAt: true, worker: true, replaced: true } as const;
  const rows = await db.stepExecution.findMany({ where: { checkpointId }, select });
  return standingBy(rows.sort((a, b) => b.id - a.id)[0], managerId, alive);
}

/** A worker gives up whatever row of the partition its runner has left running. */
export async function letGo({ db }: Repository, checkpointId: string, worker: string): Promise<void> {
  await db.stepExecution.updateMany({ where: { checkpointId, worker, endedAt: null }, data: { replaced: true } });
}

/** Asks the step's partitions to stop, and ends those that no worker holds. Gives the number that still run. */
export async function endLostPartitions(
  repository: Repository,
  executionId: number,
  managerId: number,
  alive: string[],
): Promise<number> {
  const endedAt = await repository.now();
  return asOwner(repository, executionId, async (db) => {
    await db.stepExecution.updateMany({ where: { id: managerId, status: 'STARTED' }, data: { status: 'STOPPING' } });
    const running = await db.stepExecution.findMany({
      where: { executionId, parentId: managerId, endedAt: null },
      select: { id: true, worker: true, replaced: true },
    });
    const id = { in: running.filter((row) => !isHeld(row, alive)).map((row) => row.id) };
    await endRunningSteps(db, { id }, STOPPED, endedAt);
    await db.stepExecution.updateMany({ where: { id }, data: { replaced: true } });
    return running.length - id.in.length;
  });
}

export async function noteWait(
  { db }: Repository,
  executionId: number,
  id: number,
  reason: string | null,
): Promise<void> {
  await db.stepExecution.updateMany({ where: { id, executionId }, data: { waitsFor: reason && storable(reason) } });
}

export async function statusOfSteps({ db }: Repository, ids: number[]): Promise<Map<number, string>> {
  const rows = await db.stepExecution.findMany({ where: { id: { in: ids } }, select: { id: true, status: true } });
  return new Map(rows.map(({ id, status }) => [id, status]));
}
