import { randomUUID } from 'node:crypto';
import { FiringTimes } from '../../define/schedule/firing-times.ts';
import { problemsOf } from '../../define/schedule/problems.ts';
import { render } from '../../define/schedule/template.ts';
import type { Values } from '../../define/scope.ts';
import type { Firing as FiringRow, Schedule as Row } from '../../repository/repository.ts';
import { addFiring, changeFirings, findFiring, findFirings } from '../../repository/unattended/firings.ts';
import {
  addSchedule,
  changeSchedules,
  fieldsOf,
  findSchedule,
  listSchedules,
  removeSchedule,
  ruleOf,
  type ScheduleFields,
  unlessTaken,
} from '../../repository/unattended/schedules.ts';
import { checkRequest } from '../../views/check.ts';
import { isRefusal, Refusal } from '../../views/refusal.ts';
import {
  type Firing,
  type Rule,
  type Schedule,
  type ScheduleDetail,
  SchedulePlanRequest,
  ScheduleRequest,
} from '../../views/schedule.ts';
import { keyOf, LARGEST_ID, PAGE_SIZE, paged } from '../explore/paging.ts';
import { beginBackfill, planBackfill } from './backfill.ts';
import type { Schedules } from './contract.ts';
import { draftOf, refuseFields, type ScheduleParts } from './draft.ts';
import { toFirings, toSchedules, upcomingOf } from './shapes.ts';
import { wordsOf } from './words.ts';

export function firstFiring(rule: Rule, now: Date): Date | null {
  const at = rule.kind === 'cron' ? new FiringTimes(rule).after(now.getTime()) : null;
  return at === null ? null : new Date(at);
}

/** `actor` is named on what is made and fired. */
export function createSchedules(parts: ScheduleParts, actor: string): Schedules {
  const { repository, registry, operator, vault } = parts;

  async function rowOf(job: string, id: number): Promise<Row> {
    const row = await findSchedule(repository, id);
    if (row?.job === job && !row.retired) return row;
    throw new Refusal('not-found', `${job} has no schedule ${id}.`);
  }

  async function ownRow(job: string, id: number): Promise<Row> {
    const row = await rowOf(job, id);
    if (row.createdBy !== null) return row;
    throw new Refusal('conflict', `"${row.name}" stands in the file of ${job}. Change it there, or pause it.`);
  }

  async function get(job: string, id: number): Promise<ScheduleDetail> {
    const [schedule] = (await toSchedules(repository, [await rowOf(job, id)])) as [Schedule];
    const { rule, parameters } = schedule;
    return { ...schedule, upcoming: rule.kind === 'cron' ? upcomingOf(rule, parameters, await repository.now()) : [] };
  }

  async function shown(row: FiringRow | null): Promise<Firing> {
    return (await toFirings(repository, [row as FiringRow]))[0] as Firing;
  }

  /** The job's own schema judges the first firing's parameters. An input file need not be there yet. */
  async function checked(
    job: string,
    request: ScheduleRequest,
    earlier?: Values,
  ): Promise<ScheduleFields & Pick<Row, 'secrets'>> {
    const { name, parameters, ...cron } = checkRequest(ScheduleRequest, request, 'schedule');
    const rule = { kind: 'cron' as const, ...cron };
    const draft = await draftOf(parts, job, { rule, parameters }, earlier);
    const now = await repository.now();
    const [at] = new FiringTimes(rule).upcoming(now.getTime(), 1);
    if (at === undefined) throw refuseFields([['cron', 'It would never fire again.']]);
    const [plan] = await operator.planEach(job, [render(draft.templates, { at, timeZone: rule.timeZone })]);
    const problems = Object.entries((isRefusal(plan) && plan.body.fields) || {}).filter(
      ([key]) => draft.job.parameters.find((field) => field.name === key)?.file !== 'input',
    );
    if (problems.length > 0) throw refuseFields(problems.map(([key, problem]) => [`parameters.${key}`, problem]));
    return { ...fieldsOf({ name, rule, parameters: draft.visible }, firstFiring(rule, now)), secrets: draft.secrets };
  }

  function nameTaken(job: string): Refusal {
    const problem = `${job} has a schedule of this name, or has had one in its file.`;
    return new Refusal('conflict', problem, { fields: { name: problem } });
  }

  return {
    get,

    async list(query = {}, within = undefined) {
      const [before] = keyOf(query, LARGEST_ID);
      const page = await paged(query.limit ?? PAGE_SIZE, (take) =>
        listSchedules(repository, { ...query, before, within }, take),
      );
      return { items: await toSchedules(repository, page.items), next: query.order === 'next' ? null : page.next };
    },

    async firings(job, id, query = {}) {
      await rowOf(job, id);
      const where = { scheduleId: id, id: { lt: keyOf(query, LARGEST_ID)[0] } };
      const page = await paged(query.limit ?? PAGE_SIZE, (take) => findFirings(repository, where, 'desc', take));
      return { items: await toFirings(repository, page.items), next: page.next };
    },

    async plan(job, request) {
      const { name: _, parameters, ...cron } = checkRequest(SchedulePlanRequest, request, 'schedule');
      const rule = { kind: 'cron' as const, ...cron };
      const { definition } = await registry.find(job);
      // A form that is being filled in may still lack what is required.
      const fields = definition.parameters.map((field) => ({ ...field, required: false }));
      const problems = problemsOf({ rule, parameters }, fields);
      if (problems.size > 0) throw refuseFields(problems);
      const { visible } = vault.seal({ job: definition, parameters });
      return {
        words: wordsOf(rule),
        timeZone: rule.timeZone,
        firings: upcomingOf(rule, visible, await repository.now()),
      };
    },

    async add(job, request) {
      const fields = { ...(await checked(job, request)), job, createdBy: actor, createdAt: await repository.now() };
      const row = await unlessTaken(addSchedule(repository, fields));
      if (!row) throw nameTaken(job);
      return get(job, row.id);
    },

    async change(job, id, request) {
      const row = await ownRow(job, id);
      if (row.kind !== 'cron')
        throw new Refusal('conflict', 'A backfill cannot be changed. Cancel it, and begin another.');
      const { nextAt, ...fields } = await checked(job, request, vault.open(row));
      const data = { ...fields, ...(fields.rule !== row.rule && { nextAt }) };
      if ((await unlessTaken(changeSchedules(repository, { id }, data))) === null) throw nameTaken(job);
      return get(job, id);
    },

    async remove(job, id) {
      await ownRow(job, id);
      await removeSchedule(repository, id);
    },

    async pause(job, id) {
      await rowOf(job, id);
      await changeSchedules(repository, { id }, { paused: true });
      return get(job, id);
    },

    async resume(job, id) {
      const nextAt = firstFiring(ruleOf(await rowOf(job, id)), await repository.now());
      await changeSchedules(repository, { id, paused: true }, { paused: false, nextAt });
      return get(job, id);
    },

    async fire(job, id) {
      const row = await rowOf(job, id);
      if (row.kind !== 'cron')
        throw new Refusal('conflict', 'Only a cron schedule can be fired by hand. Launch the job.');
      const firing = { key: randomUUID(), dueAt: await repository.now(), outcome: 'waiting', firedBy: actor } as const;
      return shown(await addFiring(repository, row, firing));
    },

    async retry(job, id, firingId) {
      await rowOf(job, id);
      const where = { id: firingId, scheduleId: id };
      const fresh = {
        reason: null,
        settledAt: null,
        executionId: null,
        claimedUntil: null,
        failures: 0,
        toWatch: null,
      };
      const unstarted = { ...where, outcome: { notIn: ['waiting', 'started'] } };
      const count = await changeFirings(repository, unstarted, { ...fresh, outcome: 'waiting', firedBy: actor });
      const row = await findFiring(repository, where);
      if (!row) throw new Refusal('not-found', `Schedule ${id} has no firing ${firingId}.`);
      if (count === 0) throw new Refusal('conflict', `Firing ${firingId} is ${row.outcome} already.`);
      return shown(row);
    },

    async cancel(job, id) {
      await rowOf(job, id);
      const skipped = { outcome: 'skipped', reason: `${actor} cancelled it.`, executionId: null, toWatch: null };
      const settledAt = await repository.now();
      await changeFirings(repository, { scheduleId: id, outcome: 'waiting' }, { ...skipped, settledAt });
      return get(job, id);
    },

    planBackfill: async (job, request) => ({ dates: (await planBackfill(parts, job, request)).dates }),
    backfill: async (job, request) => get(job, (await beginBackfill(parts, job, request, actor)).id),
  };
}
