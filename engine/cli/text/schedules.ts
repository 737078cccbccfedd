import type { Page } from '../../views/common.ts';
import type { BackfillPlan, Firing, Schedule, ScheduleDetail } from '../../views/schedule.ts';
import { count, facts, localTime, moreHint, oneLine, paragraphs, parameters, status, table } from './format.ts';

const MISSED = {
  latest: 'After downtime, the latest runs once',
  all: 'After downtime, all run',
  skip: 'After downtime, none runs',
};
const OVERLAP = {
  wait: 'Waits for the previous run',
  skip: 'Is skipped while the previous run goes',
  allow: 'Runs beside the previous run',
};

function outcome({ outcome, execution }: Firing): string {
  return outcome === 'started' && execution ? `execution ${execution.id} ${status(execution.status)}` : outcome;
}

function rule({ words, rule }: Schedule): string {
  return oneLine(rule.kind === 'cron' ? `${words} (${rule.timeZone})` : words);
}

export function describeProgress({ progress, waiting }: Schedule): string {
  if (!progress) return '';
  const { dates, completed, failed, running, passedOver } = progress;
  const parts = Object.entries({ completed, failed, running, waiting, 'passed over': passedOver });
  return `${count(dates)} dates: ${parts.flatMap(([what, number]) => (number ? `${count(number)} ${what}` : [])).join(', ')}`;
}

/** With its zone, since the rule beside it speaks of another. */
function localTimeAndZone(iso: string): string {
  const zone = new Date(iso).toLocaleTimeString('en', { timeZoneName: 'short' }).split(' ').at(-1);
  return `${localTime(iso)} ${zone}`;
}

function policies({ rule }: Schedule): [string, string][] {
  if (rule.kind !== 'cron') return [];
  return [
    ['Missed', MISSED[rule.missed]],
    ['Overlap', OVERLAP[rule.overlap]],
  ];
}

function next(schedule: Schedule): string {
  if (schedule.paused) return 'paused';
  return schedule.nextAt ? localTimeAndZone(schedule.nextAt) : '';
}

export function describeSchedules({ items, next: more }: Page<Schedule>): string {
  if (items.length === 0) return 'No schedules were found. A server reads those of the job files when it starts.';
  const rows = items.map((it) => [
    it.id,
    it.job,
    oneLine(it.name),
    rule(it),
    next(it),
    describeProgress(it) || (it.last ? outcome(it.last) : ''),
  ]);
  return paragraphs(table(['ID', 'JOB', 'NAME', 'WHEN', 'NEXT', 'LAST'], rows), moreHint(more));
}

export function describeSchedule(schedule: ScheduleDetail): string {
  const { id, job, name, paused, upcoming } = schedule;
  return facts([
    ['Schedule', `${id}, ${oneLine(name)}, of ${job}${paused ? ' (paused)' : ''}`],
    ['When', rule(schedule)],
    ['Except', 'exclude' in schedule.rule ? oneLine(schedule.rule.exclude.join(', ')) : ''],
    ...policies(schedule),
    ['Parameters', parameters(schedule.parameters)],
    ['Waiting', schedule.waiting > 0 && !schedule.progress ? `${count(schedule.waiting)} of its firings` : ''],
    ['Progress', describeProgress(schedule)],
    ...(paused ? [] : upcoming).map((firing, place): [string, string] => [
      place === 0 ? 'Next' : '',
      `${localTimeAndZone(firing.at)}  ${parameters(firing.parameters)}`,
    ]),
  ]);
}

export function describeFirings({ items, next: more }: Page<Firing>): string {
  if (items.length === 0) return 'It has not fired yet.';
  const rows = items.map((it) => [
    it.id,
    localTime(it.dueAt),
    outcome(it),
    oneLine([it.file, it.reason].filter(Boolean).join(': ')),
  ]);
  return paragraphs(table(['FIRING', 'DUE', 'OUTCOME', ''], rows), moreHint(more));
}

export function describeBackfillPlan({ dates }: BackfillPlan): string {
  const rows = dates.map((it) => [
    it.date,
    it.outcome,
    parameters(it.parameters),
    it.outcome === 'refused' ? oneLine(it.reason ?? '') : '',
  ]);
  return table(['DATE', 'WOULD', 'PARAMETERS', ''], rows);
}
