import { render } from '../../define/schedule/template.ts';
import { DAY_MS } from '../../define/zone.ts';
import type { Schedule } from '../../repository/repository.ts';
import { addSchedule, fieldsOf } from '../../repository/unattended/schedules.ts';
import { checkRequest } from '../../views/check.ts';
import { isRefusal } from '../../views/refusal.ts';
import {
  type BackfillPlan,
  BackfillRequest,
  type BackfillRule,
  MOST_BACKFILL_DATES,
  type Rule,
} from '../../views/schedule.ts';
import { type Draft, draftOf, refuseFields, type ScheduleParts } from './draft.ts';

const ALREADY_COMPLETE = 'This date has been completed before, and is left alone.';

function datesOf({ from, to, every, exclude }: BackfillRule): string[] {
  if (to < from) throw refuseFields([['to', 'It must not lie before the first date.']]);
  const start = { at: Date.parse(from), timeZone: 'UTC' };
  const nth = (place: number): number =>
    every === 'month'
      ? Date.parse(render(`{{date + ${place} months}}`, start))
      : start.at + place * DAY_MS * (every === 'week' ? 7 : 1);
  const dates: string[] = [];
  for (let place = 0; nth(place) <= Date.parse(to); place++) {
    if (place === MOST_BACKFILL_DATES) {
      throw refuseFields([['to', `A backfill spans at most ${MOST_BACKFILL_DATES.toLocaleString('en')} dates.`]]);
    }
    const day = new Date(nth(place));
    const date = day.toISOString().slice(0, 10);
    const isWeekend = every === 'weekday' && day.getUTCDay() % 6 === 0;
    if (!isWeekend && !exclude.includes(date) && !exclude.includes(date.slice(5))) dates.push(date);
  }
  if (dates.length === 0) throw refuseFields([['to', 'No date of this range is left to run.']]);
  return dates;
}

export async function planBackfill(
  parts: ScheduleParts,
  job: string,
  request: BackfillRequest,
): Promise<BackfillPlan & { draft: Draft; rule: Rule & { kind: 'backfill' } }> {
  const { parameters, ...range } = checkRequest(BackfillRequest, request, 'backfill');
  const rule = { kind: 'backfill' as const, ...range };
  const draft = await draftOf(parts, job, { rule, parameters });
  const occasions = datesOf(rule).map((date) => ({ date, at: Date.parse(date), timeZone: 'UTC' }));
  const values = occasions.map((occasion) => render(draft.templates, occasion));

  const identifying = draft.job.parameters.filter((field) => field.identifying);
  const identities = new Set(values.map((given) => JSON.stringify(identifying.map(({ name }) => given[name]))));
  if (identifying.length === 0 || identities.size < values.length) {
    const problem = 'Each date needs an instance of its own, so a parameter that identifies must hold {{date}}.';
    throw refuseFields([['parameters', problem]]);
  }

  const plans = await parts.operator.planEach(job, values);
  const dates = occasions.map((occasion, place): BackfillPlan['dates'][number] => {
    const plan = plans[place] as (typeof plans)[number];
    const known = { date: occasion.date, parameters: render(draft.visible, occasion) };
    if (isRefusal(plan)) return { ...known, outcome: 'refused', reason: plan.message, executionId: null };
    const { outcome, executionId } = plan;
    return outcome === 'not-restartable'
      ? { ...known, executionId, outcome: 'refused', reason: 'It has failed, and the job is not restartable.' }
      : { ...known, executionId, outcome, reason: outcome === 'already-complete' ? ALREADY_COMPLETE : null };
  });
  return { draft, rule, dates };
}

export async function beginBackfill(
  parts: ScheduleParts,
  job: string,
  request: BackfillRequest,
  createdBy: string,
): Promise<Schedule> {
  const { draft, rule, dates } = await planBackfill(parts, job, request);
  if (dates.every(({ outcome }) => outcome === 'refused')) throw refuseFields([['parameters', dates[0]?.reason ?? '']]);
  const createdAt = await parts.repository.now();
  const name = `backfill ${createdAt.toISOString()}`;
  const firings = dates.map(({ date, outcome, reason, executionId }) => ({
    key: date,
    dueAt: new Date(date),
    ...(reason === null
      ? { outcome: 'waiting' }
      : { outcome: outcome === 'refused' ? outcome : 'skipped', reason, executionId, settledAt: createdAt }),
  }));
  const fields = fieldsOf({ name, rule, parameters: draft.visible }, null);
  return addSchedule(parts.repository, { ...fields, job, createdBy, createdAt, secrets: draft.secrets }, firings);
}
