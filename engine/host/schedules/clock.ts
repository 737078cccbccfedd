import { FiringTimes } from '../../define/schedule/firing-times.ts';
import { placeholdersIn } from '../../define/schedule/template.ts';
import type { Repository, Schedule } from '../../repository/repository.ts';
import { advance, findFiring, type NewFiring, runsGoing } from '../../repository/unattended/firings.ts';
import { dueSchedules, ruleOf } from '../../repository/unattended/schedules.ts';
import type { CronRule } from '../../views/schedule.ts';

/** A firing is missed if no server has seen it for this long, or if it fell due before this server was starting. */
const MISSED_MS = 60_000;
const STARTING_MS = 2_000;
const SCHEDULES_AT_ONCE = 100;
const FIRINGS_AT_ONCE = 1_000;

export interface Moment {
  now: number;
  /** When this server first looked. */
  upSince: number;
}

const iso = (at: number): string => new Date(at).toISOString().replace('.000', '');

/** The firings from `first` up to now, with the policy for missed ones applied, and the time of the one after. */
export function firingsDue(
  rule: CronRule,
  first: number,
  { now, upSince }: Moment,
): { firings: NewFiring[]; next: number | null } {
  const times = new FiringTimes(rule);
  const lastMissed = Math.min(now, Math.max(now - MISSED_MS, upSince - STARTING_MS));
  const [earliest = Infinity] = times.upcoming(first - 1, 1);
  const latest = earliest <= lastMissed ? times.latest(earliest, lastMissed) : 0;
  const resumesAt = rule.missed === 'all' ? 0 : rule.missed === 'latest' ? latest : latest + 1;
  const why = `No server was up. ${rule.missed === 'latest' ? 'Only the latest missed firing runs.' : 'Missed firings are skipped.'}`;

  const firings: NewFiring[] = [];
  let at: number | null = first;
  for (; at !== null && at <= now && firings.length < FIRINGS_AT_ONCE; at = times.after(at)) {
    const firing = { key: iso(at), dueAt: new Date(at) };
    const settled = { ...firing, settledAt: new Date(now) };
    if (times.isExcluded(at)) firings.push({ ...settled, outcome: 'skipped', reason: 'The date is excluded.' });
    else if (at >= resumesAt) firings.push({ ...firing, outcome: 'waiting', toWatch: 'late' });
    else firings.push({ ...settled, outcome: 'missed', reason: why });
  }
  const missed = firings.findLast(({ outcome }) => outcome === 'missed');
  // One alert tells of them all, and a long outage of a frequent schedule takes a bounded number of rows.
  if (missed) missed.toWatch = 'outcome';
  if (missed && at !== null && at < resumesAt) {
    at = times.after(resumesAt - 1);
    missed.reason = `${why} This entry also stands for the firings before ${at === null ? 'now' : iso(at)}.`;
  }
  return { firings, next: at };
}

/** Why the schedule's next firing may not join its queue, if it may not. */
async function obstacleOf(repository: Repository, schedule: Schedule): Promise<Partial<NewFiring> | null> {
  const skips = ruleOf<'cron'>(schedule).overlap === 'skip';
  const areAlike = placeholdersIn(JSON.parse(schedule.parameters)).length === 0;
  if (!skips && !areAlike) return null;
  const waiting = await findFiring(repository, { scheduleId: schedule.id, outcome: 'waiting' });
  const [executionId] = (await runsGoing(repository)).get(schedule.id) ?? [];
  if (skips && (executionId || waiting)) {
    return { reason: 'The previous run was still going.', executionId, toWatch: 'outcome' };
  }
  // Or a job that takes longer than its interval would fall behind for ever.
  return waiting && executionId
    ? { reason: 'A firing with the same parameters was waiting already.', toWatch: null }
    : null;
}

/** Records every firing that is due. Gives the milliseconds until it should be called again, if within `aheadMs`. */
export async function recordDueFirings(
  repository: Repository,
  moment: Moment,
  aheadMs: number,
): Promise<number | null> {
  const { now } = moment;
  const schedules = await dueSchedules(repository, new Date(now + aheadMs), SCHEDULES_AT_ONCE);
  let soonest = Infinity;
  for (const schedule of schedules) {
    const first = (schedule.nextAt as Date).getTime();
    if (first > now) return Math.min(soonest, first) - now;
    const { firings, next } = firingsDue(ruleOf<'cron'>(schedule), first, moment);
    const obstacle = await obstacleOf(repository, schedule);
    const skipped = obstacle && { ...obstacle, outcome: 'skipped' as const, settledAt: new Date(now) };
    const records = firings.map((firing) => ({
      ...firing,
      ...(firing.outcome === 'waiting' && skipped),
      key: `${schedule.id} ${firing.key}`,
    }));
    await advance(repository, schedule, records, next === null ? null : new Date(next));
    soonest = Math.min(soonest, next ?? Infinity);
  }
  if (schedules.length === SCHEDULES_AT_ONCE) return 0;
  return soonest <= now + aheadMs ? Math.max(0, soonest - now) : null;
}
