import { z } from 'zod';
import { Count, Id, PageQuery, ParameterValues, Status, Time } from './common.ts';

export const MOST_BACKFILL_DATES = 3660;

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = z
  .string()
  .max(100)
  .refine(isTimeZone, 'Must be the name of a time zone, such as Europe/Berlin')
  .default('UTC');

export const ScheduleName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'Must not hold control characters');

const Templates = ParameterValues.refine(
  (values) => JSON.stringify(values).length <= 10_000,
  'Must have at most 10,000 characters in all',
).describe('Text may hold placeholders, such as `{{date - 1 day}}`');
const isDate = (text: string): boolean => z.iso.date().safeParse(text).success;
const Excluded = z
  .array(z.string().refine((text) => isDate(text) || isDate(`2000-${text}`), 'Must be like 2027-12-24, or like 12-24'))
  .max(1000)
  .describe('Dates on which nothing runs. Without the year, every year')
  .default([]);

export const CronRule = z.strictObject({
  cron: z.string().max(300),
  timeZone: TimeZone,
  exclude: Excluded,
  missed: z
    .enum(['latest', 'all', 'skip'])
    .describe('Which of the firings run that fell due while no server was up')
    .default('latest'),
  overlap: z
    .enum(['wait', 'skip', 'allow'])
    .describe("What a firing does while the schedule's previous run is still going")
    .default('wait'),
});
export type CronRule = z.output<typeof CronRule>;

const MaxConcurrentRuns = z.int().min(1).max(64).describe('How many of its runs may go at once').default(1);

export const FileRule = z.strictObject({
  file: z.string().min(1).describe('A pattern, such as `inbox/*.csv`'),
  settleSeconds: z.number().positive().max(86_400).describe('For how long a file must not have changed').default(15),
  marker: z.string().min(1).nullable().describe('Wait instead for a file with this ending added').default(null),
  timeZone: TimeZone,
  maxConcurrentRuns: MaxConcurrentRuns,
});
export type FileRule = z.output<typeof FileRule>;

export const AfterRule = z.strictObject({
  after: z.string().min(1).describe("Another job's name"),
  on: z
    .array(Status.extract(['COMPLETED', 'FAILED', 'STOPPED']))
    .min(1)
    .default(['COMPLETED']),
  timeZone: TimeZone,
  maxConcurrentRuns: MaxConcurrentRuns,
});
export type AfterRule = z.output<typeof AfterRule>;

export const BackfillRule = z.strictObject({
  from: z.iso.date('Must be a date such as 2027-01-31'),
  to: z.iso.date('Must be a date such as 2027-01-31').describe('The last date, which is included'),
  every: z.enum(['day', 'weekday', 'week', 'month']).default('day'),
  exclude: Excluded,
  maxConcurrentRuns: MaxConcurrentRuns,
});
export type BackfillRule = z.output<typeof BackfillRule>;

export const Rule = z.discriminatedUnion('kind', [
  CronRule.extend({ kind: z.literal('cron') }),
  FileRule.extend({ kind: z.literal('file') }),
  AfterRule.extend({ kind: z.literal('after') }),
  BackfillRule.extend({ kind: z.literal('backfill') }),
]);
export type Rule = z.output<typeof Rule>;

/** A schedule or a trigger, as a job's file states it. */
export const DeclaredSchedule = z.object({ name: z.string(), rule: Rule, parameters: Templates });
export type DeclaredSchedule = z.output<typeof DeclaredSchedule>;

export const FiringOutcome = z.enum(['waiting', 'started', 'skipped', 'missed', 'refused']);
export type FiringOutcome = z.infer<typeof FiringOutcome>;

export const Firing = z.object({
  id: Id,
  scheduleId: Id,
  dueAt: Time.describe("For a backfill, its date's midnight in UTC"),
  outcome: FiringOutcome,
  reason: z.string().nullable().describe('Why nothing ran, or what it waits for'),
  firedBy: z.string().nullable().describe('Who fired it by hand'),
  file: z.string().nullable(),
  afterExecutionId: Id.nullable(),
  settledAt: Time.nullable(),
  execution: z
    .object({ id: Id, status: Status })
    .nullable()
    .describe('The newest attempt of the instance that it began, or the execution that stood in its way'),
});
export type Firing = z.infer<typeof Firing>;

export const Schedule = DeclaredSchedule.extend({
  id: Id,
  job: z.string(),
  words: z.string().describe('The rule in English'),
  createdBy: z.string().nullable().describe("Null if it stands in the job's file"),
  createdAt: Time,
  paused: z.boolean(),
  nextAt: Time.nullable(),
  waiting: Count.describe('Firings that have yet to start'),
  waitingSince: Time.nullable().describe('When the oldest of them was due'),
  last: Firing.nullable(),
  progress: z
    .object({ dates: Count, running: Count, completed: Count, failed: Count, passedOver: Count })
    .nullable()
    .describe("A backfill's dates, by what has become of them"),
});
export type Schedule = z.infer<typeof Schedule>;

export const ScheduleQuery = PageQuery.extend({
  job: z.string().max(255).optional(),
  kind: z.array(z.enum(['cron', 'file', 'after', 'backfill'])).optional(),
  order: z
    .enum(['newest', 'next'])
    .optional()
    .describe('`next` gives one page: the cron schedules that have firings waiting, then those that fire soonest'),
});
export type ScheduleQuery = z.infer<typeof ScheduleQuery>;

export const ScheduleRequest = CronRule.extend({ name: ScheduleName, parameters: Templates.default({}) });
export type ScheduleRequest = z.input<typeof ScheduleRequest>;

export const SchedulePlanRequest = ScheduleRequest.partial({ name: true });
export type SchedulePlanRequest = z.input<typeof SchedulePlanRequest>;

export const SchedulePlan = z.object({
  words: z.string(),
  timeZone: z.string(),
  firings: z.array(z.object({ at: Time, parameters: ParameterValues })).describe('The next five'),
});
export type SchedulePlan = z.infer<typeof SchedulePlan>;

export const ScheduleDetail = Schedule.extend({ upcoming: SchedulePlan.shape.firings });
export type ScheduleDetail = z.infer<typeof ScheduleDetail>;

export const BackfillRequest = BackfillRule.extend({ parameters: Templates });
export type BackfillRequest = z.input<typeof BackfillRequest>;

export const BackfillPlan = z.object({
  dates: z.array(
    z.object({
      date: z.iso.date(),
      parameters: ParameterValues,
      outcome: z.enum(['start', 'resume', 'already-running', 'already-complete', 'refused']),
      reason: z.string().nullable(),
      executionId: Id.nullable(),
    }),
  ),
});
export type BackfillPlan = z.infer<typeof BackfillPlan>;
