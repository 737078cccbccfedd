import { randomInt } from 'node:crypto';
import { render, TemplateError } from '../define/schedule/template.ts';
import type { JobRegistry } from '../operate/contracts.ts';
import type { Schedules } from '../operate/schedules/contract.ts';
import type { AuditEntry } from '../views/access.ts';
import type { ParameterValues } from '../views/common.ts';
import type { ScheduleDetail } from '../views/schedule.ts';
import { checkFileParameters, type Objection } from './file-parameters.ts';
import { asPairs, type Trail } from './trail.ts';

function described({ id, name, words, parameters }: ScheduleDetail): { detail: string } {
  return { detail: `schedule ${id}, ${name}: ${words}, with ${asPairs(parameters) || 'no parameters'}` };
}

/** Records each change in the name of the trail's actor. */
export function auditedSchedules(schedules: Schedules, trail: Trail): Schedules {
  const on = <Result>(
    action: AuditEntry['action'],
    job: string,
    id: number,
    work: () => Promise<Result>,
  ): Promise<Result> => trail.around(action, { job, detail: `schedule ${id}` }, work);
  return {
    ...schedules,
    add: (job, request) => trail.around('add-schedule', { job }, () => schedules.add(job, request), described),
    change: (job, id, request) =>
      trail.around(
        'change-schedule',
        { job, detail: `schedule ${id}` },
        () => schedules.change(job, id, request),
        described,
      ),
    backfill: (job, request) => trail.around('backfill', { job }, () => schedules.backfill(job, request), described),
    remove: (job, id) => on('remove-schedule', job, id, () => schedules.remove(job, id)),
    pause: (job, id) => on('pause-schedule', job, id, () => schedules.pause(job, id)),
    resume: (job, id) => on('resume-schedule', job, id, () => schedules.resume(job, id)),
    fire: (job, id) => on('fire-schedule', job, id, () => schedules.fire(job, id)),
    cancel: (job, id) => on('cancel-firings', job, id, () => schedules.cancel(job, id)),
    retry: (job, id, firingId) =>
      trail.around('fire-schedule', { job, detail: `schedule ${id}, firing ${firingId}` }, () =>
        schedules.retry(job, id, firingId),
      ),
  };
}

/** Schedules whose file parameters lead only where `objection` lets them, listed only for `jobs`. */
export function guardedSchedules(
  schedules: Schedules,
  { registry, objection, jobs }: { registry: JobRegistry; objection: Objection; jobs: string[] | null },
): Schedules {
  async function check(job: string, { parameters = {} }: { parameters?: ParameterValues }): Promise<void> {
    const { definition } = await registry.find(job);
    // A path must be allowed at any time, and nobody owns an upload that is named after a time drawn by lot.
    const occasion = { at: randomInt(Date.UTC(2200, 0), Date.UTC(9000, 0)), timeZone: 'UTC' };
    const own = definition.schedules.map((schedule) => schedule.parameters);
    const isForeign = ([name, value]: [string, unknown]): boolean => !own.some((given) => given[name] === value);
    try {
      const values = render(Object.fromEntries(Object.entries(parameters).filter(isForeign)), occasion);
      await checkFileParameters(definition, values, objection);
    } catch (error) {
      // The schedule's own check refuses that, and names the field.
      if (!(error instanceof TemplateError)) throw error;
    }
  }

  return {
    ...schedules,
    list: (query) => schedules.list(query, jobs ?? undefined),
    add: (job, request) => check(job, request).then(() => schedules.add(job, request)),
    change: (job, id, request) => check(job, request).then(() => schedules.change(job, id, request)),
    planBackfill: (job, request) => check(job, request).then(() => schedules.planBackfill(job, request)),
    backfill: (job, request) => check(job, request).then(() => schedules.backfill(job, request)),
  };
}
