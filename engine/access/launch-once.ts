import { setTimeout as sleep } from 'node:timers/promises';
import type { JobOperator } from '../operate/contracts.ts';
import type { KeyName, KeyStore } from '../repository/access/key-store.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';

const WAIT_MS = 20_000;
const POLL_MS = 200;

/**
 * Launches unless the key has been used, in which case it gives that launch's execution as it now stands.
 * `fingerprint` stands for the request.
 */
export async function launchOnce(
  keys: KeyStore,
  operator: JobOperator,
  { fingerprint, ...name }: KeyName & { fingerprint: string },
  launch: () => Promise<ExecutionDetail>,
): Promise<ExecutionDetail> {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const earlier = await keys.claim(name, fingerprint);
    if (earlier && earlier.request !== fingerprint) {
      throw new Refusal('conflict', 'This Idempotency-Key was used for another request. Each launch needs its own.');
    }
    if (earlier?.executionId) return operator.waitForEnd(earlier.executionId, AbortSignal.abort());
    if (earlier) continue;
    const execution = await launch().catch(async (error) => {
      // Only a refusal proves that nothing was launched.
      if (isRefusal(error)) await keys.release(name);
      throw error;
    });
    await keys.settle(name, execution.id);
    return execution;
  }
  const advice = "Look among the job's executions before you launch it with a new key.";
  throw new Refusal(
    'conflict',
    `The first request with this Idempotency-Key has not finished, or was cut short. ${advice}`,
  );
}
