import { setTimeout as sleep } from 'node:timers/promises';
import { failed, STOPPED } from '../define/flow-walk.ts';
import { endExecution } from '../repository/recording/endings.ts';
import { findLeases, grantGrace, type Lease } from '../repository/recording/ownership.ts';
import { NOBODY } from '../repository/recording/waiting.ts';
import type { Repository } from '../repository/repository.ts';
import { describeOwner, isGone } from './owner.ts';

/** A lease is renewed this many times in its length. The grace for a lapsed one is one such interval. */
export const RENEWALS_PER_LEASE = 3;
const RECHECK_MS = 100;

/**
 * Ends the executions whose hosts are dead, of these or of all, and gives those that are in their grace. Whoever finds a
 * lapsed lease first only extends it, so that a laptop that slept, or a repository that was away, fails no healthy job.
 */
export async function sweep(repository: Repository, leaseMs: number, ids?: number[]): Promise<Lease[]> {
  const leases = await findLeases(repository, ids);
  const now = leases.length > 0 ? (await repository.now()).getTime() : 0;
  const inGrace: Lease[] = [];
  for (const lease of leases) {
    const { id, owner, leaseUntil, leaseInGrace } = lease;
    const lapsed = (leaseUntil?.getTime() ?? 0) <= now;
    const died = (how: string): ReturnType<typeof failed> =>
      failed(`The run's host (${describeOwner(owner)}) ${how}. A restart goes on from the last commit.`, null, 'died');
    if (lease.waitsFor !== null && lease.status === 'STOPPING') await endExecution(repository, id, STOPPED);
    else if (owner === NOBODY) continue;
    else if (isGone(owner)) await endExecution(repository, id, died('has died'));
    else if (lapsed && leaseInGrace)
      await endExecution(repository, id, died('stopped giving signs of life'), { leaseUntil, leaseInGrace });
    else if (lapsed || leaseInGrace) {
      if (!leaseInGrace) await grantGrace(repository, lease, new Date(now + leaseMs / RENEWALS_PER_LEASE));
      inGrace.push(lease);
    }
  }
  return inGrace;
}

/** Returns once it is settled whether the execution's host is alive, unless its lease has yet to lapse. */
export async function recover(repository: Repository, leaseMs: number, id: number): Promise<void> {
  while ((await sweep(repository, leaseMs, [id])).length > 0) await sleep(RECHECK_MS);
}
