import { FiringTimes } from '../../define/schedule/firing-times.ts';
import { render } from '../../define/schedule/template.ts';
import type { Values } from '../../define/scope.ts';
import type { Firing as FiringRow, Repository, Schedule as ScheduleRow } from '../../repository/repository.ts';
import {
  causeOf,
  executionsOf,
  newestFirings,
  queues,
  tally,
  UNFINISHED,
} from '../../repository/unattended/firings.ts';
import { ruleOf } from '../../repository/unattended/schedules.ts';
import type { Status } from '../../views/common.ts';
import type { CronRule, Firing, FiringOutcome, Schedule, SchedulePlan } from '../../views/schedule.ts';
import { wordsOf } from './words.ts';

export async function toFirings(repository: Repository, rows: FiringRow[]): Promise<Firing[]> {
  const executions = await executionsOf(repository, rows);
  return rows.map((row, place) => {
    const { file, after } = causeOf(row);
    const execution = executions[place];
    return {
      id: row.id,
      scheduleId: row.scheduleId,
      dueAt: row.dueAt.toISOString(),
      outcome: row.outcome as FiringOutcome,
      reason: row.reason,
      firedBy: row.firedBy,
      file: file?.path ?? null,
      afterExecutionId: after?.id ?? null,
      settledAt: row.settledAt?.toISOString() ?? null,
      execution: execution ? { id: execution.id, status: execution.status as Status } : null,
    };
  });
}

function progressOf(counts: Awaited<ReturnType<typeof tally>>): Schedule['progress'] {
  const sum = (test: (row: (typeof counts)[number]) => boolean): number =>
    counts.filter(test).reduce((total, { count }) => total + count, 0);
  return {
    dates: sum(() => true),
    running: sum(({ status }) => UNFINISHED.includes(status as Status)),
    completed: sum(({ status }) => status === 'COMPLETED'),
    failed: sum(({ outcome, status }) => outcome === 'refused' || status === 'FAILED' || status === 'STOPPED'),
    // A started one without an execution has been removed by retention.
    passedOver: sum(
      ({ outcome, status }) => outcome === 'skipped' || status === 'ABANDONED' || (outcome === 'started' && !status),
    ),
  };
}

/** In a fixed number of queries, however many rows there are. */
export async function toSchedules(repository: Repository, rows: ScheduleRow[]): Promise<Schedule[]> {
  const ids = rows.map(({ id }) => id);
  const waiting = await queues(repository, ids);
  const lasts = await toFirings(repository, await newestFirings(repository, ids));
  const counts = await tally(
    repository,
    rows.flatMap(({ id, kind }) => (kind === 'backfill' ? id : [])),
  );
  return rows.map((row) => {
    const rule = ruleOf(row);
    const isOwn = ({ scheduleId }: { scheduleId: number }): boolean => scheduleId === row.id;
    const queue = waiting.find(isOwn);
    const [next] =
      rule.kind === 'cron' && row.nextAt && !row.paused
        ? new FiringTimes(rule).upcoming(row.nextAt.getTime() - 1, 1)
        : [];
    return {
      id: row.id,
      job: row.job,
      name: row.name,
      rule,
      words: wordsOf(rule),
      parameters: JSON.parse(row.parameters),
      createdBy: row.createdBy,
      createdAt: row.createdAt.toISOString(),
      paused: row.paused,
      nextAt: next === undefined ? null : new Date(next).toISOString(),
      waiting: queue?.count ?? 0,
      waitingSince: queue?.since.toISOString() ?? null,
      last: lasts.find(isOwn) ?? null,
      progress: rule.kind === 'backfill' ? progressOf(counts.filter(isOwn)) : null,
    };
  });
}

export function upcomingOf(rule: CronRule, templates: Values, now: Date): SchedulePlan['firings'] {
  return new FiringTimes(rule).upcoming(now.getTime(), 5).map((at) => ({
    at: new Date(at).toISOString(),
    parameters: render(templates, { at, timeZone: rule.timeZone }),
  }));
}
