import { stat } from 'node:fs/promises';
import { BUILT_IN } from '../../define/runner.ts';
import { placeholdersIn, render, TemplateError } from '../../define/schedule/template.ts';
import type { Values } from '../../define/scope.ts';
import type { Anew } from '../../operate/admission.ts';
import { refusalOf } from '../../operate/obstacles.ts';
import type { ScheduleParts } from '../../operate/schedules/draft.ts';
import { findExecution } from '../../repository/history/executions.ts';
import { searchExecutions } from '../../repository/history/search.ts';
import { type Firing, isOutage, type Prisma, type Schedule } from '../../repository/repository.ts';
import { type Cause, causeOf, changeFirings, findFiring } from '../../repository/unattended/firings.ts';
import { ruleOf } from '../../repository/unattended/schedules.ts';
import { isRefusal, Refusal } from '../../views/refusal.ts';
import { stampOf } from './file-watch.ts';

/** A job file may be in mid-deployment, so a firing is given up only after these waits. */
const RETRY_SECONDS = [2, 10, 30];

type Change = Prisma.FiringUpdateManyMutationInput & { reason?: string | null };

/** When a firing makes a new instance, although one with its identity has ended. */
function anewFor({ repository, registry }: ScheduleParts, firing: Firing, templates: Values): Anew {
  const { file } = causeOf(firing);
  return async (previous, job) => {
    const isClosed = !previous || refusalOf('restart', previous) !== null;
    const given = job.parameters.filter(({ identifying }) => identifying).map(({ name }) => templates[name]);
    if (file) return isClosed || given.length === 0;
    if (!isClosed || placeholdersIn(given).length > 0) return false;
    if (!given.includes(undefined) || (await registry.find(job.name)).file.startsWith(BUILT_IN)) return true;
    // A default may be today's date. It is known to stay the same once two firings have met one instance.
    const before = { scheduleId: firing.scheduleId, id: { lt: firing.id }, executionId: { not: null } };
    const earlier = await findFiring(repository, before);
    return (
      earlier !== null &&
      (!previous || earlier.instanceId === previous.instanceId || earlier.executionId === previous.id)
    );
  };
}

/**
 * Refuses a file that a person has run since it last changed. Gives the instance that failed on this path, if nothing
 * else identifies it, so that a mended file goes on from the last commit.
 */
async function instanceFor(
  { repository, registry }: ScheduleParts,
  job: string,
  file: NonNullable<Cause['file']>,
): Promise<number | undefined> {
  const [id] = await searchExecutions(repository, { jobs: [job], parameter: file.path }, 1);
  const last = id === undefined ? null : await findExecution(repository, id);
  if (!last) return undefined;
  if (last.status === 'COMPLETED' && last.createdAt.getTime() > file.changedAt) {
    throw new Refusal('already-complete', `Execution ${last.id} has read this file already.`, { executionId: last.id });
  }
  const isOpen = last.endedAt === null || refusalOf('restart', last) === null;
  const { definition } = await registry.find(job);
  return isOpen && !definition.parameters.some(({ identifying }) => identifying) ? last.instanceId : undefined;
}

function afterRefusal(error: unknown, schedule: Schedule, { failures }: Firing, now: Date): Change {
  const { code, executionId = null } = isRefusal(error) ? error.body : { code: 'internal' };
  const met = { reason: (error as Error).message, executionId };
  const rule = ruleOf(schedule);
  if (code === 'unavailable') return { claimedUntil: null };
  if (code === 'already-complete') return { ...met, outcome: 'skipped', settledAt: now, toWatch: null };
  if (code === 'already-running') {
    const skips = rule.kind === 'cron' && rule.overlap === 'skip';
    return { ...met, ...(skips ? { outcome: 'skipped', settledAt: now, toWatch: 'outcome' } : { claimedUntil: null }) };
  }
  const isFinal = error instanceof TemplateError || code === 'invalid-parameters' || code === 'not-restartable';
  const seconds = isFinal ? undefined : RETRY_SECONDS[failures];
  if (seconds === undefined) return { ...met, outcome: 'refused', settledAt: now, toWatch: 'outcome' };
  return { reason: met.reason, failures: failures + 1, claimedUntil: new Date(now.getTime() + seconds * 1000) };
}

/**
 * Starts a firing's run, or records why not. The execution and the mark "started" are written in one transaction, so
 * there is one run however many servers try, and wherever one dies.
 */
export async function launchFiring(parts: ScheduleParts, schedule: Schedule, firing: Firing): Promise<void> {
  const { repository, operator, vault } = parts;
  const stillWaiting = { id: firing.id, outcome: 'waiting' };
  const { file, after } = causeOf(firing);
  if (file && firing.stamp !== stampOf(file.path, await stat(file.path).catch(() => null))) {
    const reason = 'The file was changed or removed before its run could begin.';
    // Its content has not been run, so it may fire again.
    const released = { key: `released ${firing.id}`, stamp: null };
    const settledAt = await repository.now();
    await changeFirings(repository, stillWaiting, { ...released, outcome: 'skipped', reason, settledAt });
    return;
  }

  const rule = ruleOf(schedule);
  const templates = vault.open(schedule);
  const occasion = { at: firing.dueAt.getTime(), timeZone: 'timeZone' in rule ? rule.timeZone : 'UTC' };
  const label =
    rule.kind === 'backfill'
      ? `backfill ${schedule.id}`
      : `${rule.kind === 'cron' ? 'schedule' : 'trigger'} ${schedule.id}`;
  try {
    await operator.launchWith(schedule.job, render(templates, { ...occasion, file: file?.path, after }), {
      actor: { name: label, via: 'system' },
      resumes: file && (await instanceFor(parts, schedule.job, file)),
      anew: rule.kind === 'backfill' ? async () => false : anewFor(parts, firing, templates),
      async alongside(db, { id: executionId, instanceId, createdAt: settledAt }) {
        const started = { outcome: 'started', reason: null, executionId, instanceId, settledAt };
        if ((await changeFirings({ db }, stillWaiting, started)) === 0)
          throw new Refusal('conflict', 'It no longer waits.');
      },
    });
  } catch (error) {
    if (isOutage(error)) throw error;
    await changeFirings(repository, stillWaiting, afterRefusal(error, schedule, firing, await repository.now()));
  }
}
