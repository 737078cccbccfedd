import type { Repository } from '../../repository/repository.ts';
import { addFiring, type Cause, causeOf, findFiring } from '../../repository/unattended/firings.ts';
import { findSchedules, ruleOf } from '../../repository/unattended/schedules.ts';
import type { Execution } from '../../views/execution.ts';

/** Fires the triggers that wait for this execution's end. Told of one twice, it fires once. */
export async function fireAfter(repository: Repository, execution: Execution): Promise<void> {
  const { id, job, status, parameters, instanceId } = execution;
  if (execution.replayOfId !== null) return;
  const dueAt = new Date(execution.endedAt as string);
  const triggers = await findSchedules(repository, { kind: 'after', retired: false, createdAt: { lte: dueAt } });
  for (const trigger of triggers) {
    const { after, on } = ruleOf<'after'>(trigger);
    if (after !== job || !on.some((wanted) => wanted === status)) continue;
    const starter = await findFiring(repository, { instanceId });
    const chain = [...((starter && causeOf(starter).chain) ?? []), job];
    const cause = JSON.stringify({ after: { id, status, parameters }, chain } satisfies Cause);
    const loop = { reason: `It would close a loop: ${[...chain, trigger.job].join(' → ')}.`, settledAt: dueAt };
    await addFiring(repository, trigger, {
      key: `${trigger.id} after ${id}`,
      dueAt,
      cause,
      ...(chain.includes(trigger.job) ? { outcome: 'skipped', ...loop } : { outcome: 'waiting' }),
    });
  }
}
