import type { Firing, Repository } from '../../repository/repository.ts';
import type { NewAlert } from '../../repository/unattended/alerts.ts';
import { causeOf, changeFirings, findFirings } from '../../repository/unattended/firings.ts';
import { inWords } from '../../repository/unusual.ts';

const FIRINGS_AT_ONCE = 500;

function alertOf(firing: Firing, lateMs: number): NewAlert | null {
  const { id, job, scheduleId, outcome, reason, dueAt, settledAt, executionId, toWatch } = firing;
  const { file, after } = causeOf(firing);
  const occasion = file?.path ?? (after ? `the end of execution ${after.id}` : dueAt.toISOString().replace('.000', ''));
  const path = `/jobs/${encodeURIComponent(job)}/schedules/${scheduleId}`;
  const late = { key: `late ${id}`, kind: 'late', job, path } as const;
  if (outcome === 'waiting') {
    return {
      ...late,
      message: `The run for ${occasion} has not started after ${inWords(lateMs)}. ${reason ?? 'It waits its turn.'}`,
    };
  }
  if (outcome !== 'started') {
    const key = `never-started ${id} ${settledAt?.getTime()}`;
    return { key, kind: 'never-started', job, path, message: `Nothing ran for ${occasion}. ${reason}` };
  }
  const delayMs = (settledAt as Date).getTime() - dueAt.getTime();
  if (toWatch !== 'late' || delayMs <= lateMs) return null;
  return {
    ...late,
    executionId,
    path: `/executions/${executionId}`,
    message: `The run for ${occasion} started ${inWords(delayMs)} late.`,
  };
}

/** Raises the alerts about firings that are late, or that started nothing. */
export async function raiseFiringAlerts(
  repository: Repository,
  lateMs: number,
  raise: (alert: NewAlert) => Promise<void>,
): Promise<void> {
  const lateIfBefore = new Date((await repository.now()).getTime() - lateMs);
  const settled = { toWatch: { in: ['late', 'outcome'] }, outcome: { not: 'waiting' } };
  const where = { OR: [settled, { toWatch: 'late', dueAt: { lt: lateIfBefore } }] };
  for (const firing of await findFirings(repository, where, 'asc', FIRINGS_AT_ONCE)) {
    const alert = alertOf(firing, lateMs);
    if (alert) await raise(alert);
    const { id, outcome } = firing;
    await changeFirings(repository, { id, outcome }, { toWatch: outcome === 'waiting' ? 'outcome' : null });
  }
}
