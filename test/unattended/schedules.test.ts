import { defineJob, z } from 'batchyard';
import { describe, expect, test } from 'vitest';
import { firingsDue } from '../../engine/host/schedules/clock.ts';
import { scheduleSync } from '../../engine/host/schedules/sync.ts';
import { fixedRegistry } from '../../engine/operate/registry.ts';
import { CronRule } from '../../engine/views/schedule.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { eventually, gate, openSite } from './support.ts';

const YEARLY = '0 0 1 1 *';
const DAY = z.object({ day: z.iso.date() });

function job(options = {}, work = (_scope) => {}) {
  return defineJob({ name: 'report', steps: (step) => [step.tasklet('work', work)], ...options });
}

describe.each(repositoryKinds)('on %s', (kind) => {
  test("a schedule in the job's file starts one run for each firing, with parameters from its time", async () => {
    const schedule = { cron: '* * * * * *', parameters: { at: '{{time}}' } };
    const site = await openSite([job({ parameters: z.object({ at: z.iso.datetime() }), schedule })], kind);
    site.start();
    site.start();
    const firings = await eventually(async () => {
      const started = (await site.firings('report')).filter(({ execution }) => execution?.status === 'COMPLETED');
      expect(started.length).toBeGreaterThan(1);
      return started;
    });
    for (const { dueAt, execution } of firings) {
      expect(await site.explorer.execution(execution.id)).toMatchObject({
        attempt: 1,
        parameters: { at: dueAt.replace('.000', '') },
        startedBy: { via: 'system' },
      });
    }
    expect(Date.parse(firings[1].dueAt) - Date.parse(firings[0].dueAt)).toBe(1000);
  });

  test('a backfill leaves completed dates alone, resumes failed ones, and keeps to its cap', async () => {
    let [going, most, fails] = [0, 0, true];
    const both = gate();
    const site = await openSite(
      [
        job({ parameters: DAY }, async ({ parameters, signal }) => {
          if (fails) return parameters.day === '2027-02-01' ? Promise.reject(new Error('no')) : undefined;
          most = Math.max(most, ++going);
          if (going === 2) setTimeout(both.open, 600);
          await both.wait(signal);
          going--;
        }),
      ],
      kind,
    );
    await site.run('report', { day: '2027-01-31' });
    await site.run('report', { day: '2027-02-01' });
    fails = false;
    const request = {
      from: '2027-01-30',
      to: '2027-02-04',
      exclude: ['02-03'],
      maxConcurrentRuns: 2,
      parameters: { day: '{{date}}' },
    };
    const { dates } = await site.schedules.planBackfill('report', request);
    expect(dates.map(({ outcome }) => outcome)).toEqual(['start', 'already-complete', 'resume', 'start', 'start']);
    expect((await site.explorer.executions()).items).toHaveLength(2);

    const { id } = await site.schedules.backfill('report', request);
    site.start();
    site.start();
    await site.settled('report', ['COMPLETED', 'skipped', 'COMPLETED', 'COMPLETED', 'COMPLETED']);
    expect(most).toBe(2);
    expect((await site.explorer.instances('report')).items).toHaveLength(5);
    expect((await site.schedules.get('report', id)).progress).toEqual({
      dates: 5,
      running: 0,
      completed: 4,
      failed: 0,
      passedOver: 1,
    });
  });

  test('after downtime the latest firing runs, and a missed one can be run by hand', async () => {
    const site = await openSite([job({ parameters: DAY })], kind);
    const { id } = await site.schedules.add('report', {
      name: 'yearly',
      cron: YEARLY,
      parameters: { day: '{{date}}' },
    });
    const year = new Date().getUTCFullYear();
    await site.repository.db.schedule.updateMany({ data: { nextAt: new Date(Date.UTC(year - 2, 0)) } });
    site.start();
    const [first] = await site.settled('report', ['missed', 'missed', 'COMPLETED']);
    expect(first.reason).toContain('No server was up');
    await site.schedules.retry('report', id, first.id);
    await site.settled('report', ['COMPLETED', 'missed', 'COMPLETED']);
    const days = (await site.explorer.executions()).items.map(({ parameters }) => parameters.day);
    expect(days).toEqual([`${year - 2}-01-01`, `${year}-01-01`]);
    await expect(site.schedules.retry('report', id, first.id)).rejects.toThrow('started already');
    expect((await site.schedules.list({ order: 'next' })).items).toMatchObject([
      { nextAt: `${year + 1}-01-01T00:00:00.000Z` },
    ]);
  });
});

describe('firings that were missed', () => {
  const now = Date.parse('2027-01-05T12:00:00Z');
  const due = (rule: object, first: string) =>
    firingsDue(CronRule.parse({ cron: '0 6 * * *', ...rule }), Date.parse(first), { now, upSince: now });

  test.each([
    [{}, ['missed', 'missed', 'waiting']],
    [{ missed: 'all' }, ['waiting', 'waiting', 'waiting']],
    [{ missed: 'skip' }, ['missed', 'missed', 'missed']],
    [{ exclude: ['01-05'] }, ['missed', 'waiting', 'skipped']],
  ])('with %j are %j', (rule, outcomes) => {
    const { firings, next } = due(rule, '2027-01-03T06:00Z');
    expect(firings.map(({ outcome }) => outcome)).toEqual(outcomes);
    expect(next).toBe(Date.parse('2027-01-06T06:00Z'));
  });

  test('take a bounded number of rows after a year of seconds', () => {
    const { firings, next } = due({ cron: '* * * * * *' }, '2026-01-05T00:00Z');
    expect(firings).toHaveLength(1000);
    expect(firings.at(-1).reason).toContain('also stands for the firings before 2027-01-05T11:59:58Z');
    expect(next).toBe(now - 2000);
  });
});

test.each([
  ['wait', ['STARTED', 'waiting']],
  ['skip', ['STARTED', 'skipped']],
  ['allow', ['STARTED', 'STARTED']],
])('while the previous run goes, overlap: %s gives %j', async (overlap, expected) => {
  const held = gate();
  const schedule = { cron: '* * * * * *', overlap, parameters: { at: '{{time}}' } };
  const site = await openSite([
    job({ parameters: z.object({ at: z.string() }), schedule }, ({ signal }) => held.wait(signal)),
  ]);
  site.start();
  const states = async () =>
    (await site.firings('report')).map((it) => (it.outcome === 'started' ? it.execution.status : it.outcome));
  await eventually(async () => expect((await states()).slice(0, 3)).toEqual([...expected, expected[1]]));
  held.open();
  await eventually(async () => expect((await states())[1]).toBe(overlap === 'skip' ? 'skipped' : 'COMPLETED'));
});

describe('a firing whose instance has completed', () => {
  async function fireTwice(parameters: z.ZodObject, given: object, outcomes: string[]) {
    const site = await openSite([job({ parameters })]);
    await site.run('report', { ...given, ...('day' in given && { day: new Date().toISOString().slice(0, 10) }) });
    const { id } = await site.schedules.add('report', { name: 'it', cron: YEARLY, parameters: given });
    await site.schedules.pause('report', id);
    await site.schedules.fire('report', id);
    await site.schedules.fire('report', id);
    site.start();
    return site.settled('report', outcomes);
  }

  test('starts nothing if the firing time names the instance', async () => {
    const [first] = await fireTwice(DAY, { day: '{{date}}' }, ['skipped', 'skipped']);
    expect(first).toMatchObject({
      reason: expect.stringContaining('already completed'),
      execution: { id: 1 },
      firedBy: 'ann',
    });
  });

  test('starts a new one if the parameters are always the same', () =>
    fireTwice(z.object({ region: z.string() }), { region: 'eu' }, ['COMPLETED', 'COMPLETED']));

  test("does not repeat a person's run whose identity is a default, which may be today", () =>
    fireTwice(z.object({ region: z.string().default('eu') }), {}, ['skipped', 'COMPLETED']));
});

test('a pause fires nothing, and its times are not made up for', async () => {
  const site = await openSite([job()]);
  const { id } = await site.schedules.add('report', { name: 'it', cron: YEARLY, missed: 'all' });
  expect(await site.schedules.pause('report', id)).toMatchObject({ paused: true, nextAt: null });
  await site.repository.db.schedule.updateMany({ data: { nextAt: new Date('2020-01-01') } });
  await site.schedules.fire('report', id);
  site.start();
  await site.settled('report', ['COMPLETED']);
  expect(Date.parse((await site.schedules.resume('report', id)).nextAt)).toBeGreaterThan(Date.now());
});

test('a secret in a schedule is stored encrypted, survives an edit, and reaches the job', async () => {
  const seen = [];
  const parameters = z.object({ token: z.string().meta({ secret: true }) });
  const site = await openSite([job({ parameters }, (scope) => void seen.push(scope.parameters.token))]);
  const made = await site.schedules.add('report', {
    name: 'it',
    cron: YEARLY,
    parameters: { token: 'hunter2hunter2' },
  });
  await site.schedules.change('report', made.id, { name: 'it', cron: '0 0 2 1 *', parameters: made.parameters });
  await site.schedules.fire('report', made.id);
  site.start();
  await site.settled('report', ['COMPLETED']);
  expect(seen).toEqual(['hunter2hunter2']);
  expect(JSON.stringify([made, await site.repository.db.schedule.findMany()])).not.toContain('hunter2');
});

test.each([
  [{ cron: '0 0 12 ? * 2' }, 'cron', 'MON in Quartz'],
  [{ cron: '0 0 30 2 *' }, 'cron', 'never fire'],
  [{ cron: '0 0 0 1 1 ? 2001' }, 'cron', 'never fire again'],
  [{ timeZone: 'Berlin' }, 'timeZone', 'such as Europe/Berlin'],
  [{ exclude: ['02-30'] }, 'exclude.0', 'Must be like'],
  [{ parameters: {} }, 'parameters.day', 'required'],
  [{ parameters: { day: '{{month}}' } }, 'parameters.day', 'date'],
  [{ parameters: { day: '{{file}}' } }, 'parameters.day', 'There is no {{file}}'],
  [{ parameters: { day: '{{date}}', dya: 1 } }, 'parameters.dya', 'Did you mean "day"'],
])('a schedule with %j is refused', async (fault, field, message) => {
  const site = await openSite([job({ parameters: DAY })]);
  const request = { name: 'it', cron: YEARLY, parameters: { day: '{{date}}' }, ...fault };
  await expect(site.schedules.add('report', request)).rejects.toMatchObject({
    body: { fields: { [field]: expect.stringContaining(message) } },
  });
});

test.each([
  [{ to: '2026-01-01' }, 'before the first date'],
  [{ to: '2127-01-01' }, 'at most 3,660 dates'],
  [{ parameters: { day: '2027-01-01' } }, 'an instance of its own'],
])('a backfill with %j is refused', async (fault, message) => {
  const site = await openSite([job({ parameters: DAY })]);
  const request = { from: '2027-01-01', to: '2027-01-03', parameters: { day: '{{date}}' }, ...fault };
  await expect(site.schedules.backfill('report', request)).rejects.toThrow(message);
});

test.each([
  [{ schedule: { cron: YEARLY, timezone: 'UTC' } }, 'Did you mean "timeZone"'],
  [{ schedule: { cron: '0 0 12 ? * 2' } }, 'MON in Quartz'],
  [{ schedule: [{ cron: YEARLY }, { cron: '@daily' }] }, 'Name each'],
  [{ triggers: [{ after: 'report' }] }, 'after itself'],
  [
    {
      parameters: z.object({ url: z.string() }),
      schedule: { cron: YEARLY, parameters: { url: 'postgres://a:b@c/d' } },
    },
    'holds a secret',
  ],
])('a job file is refused: %#', (options, message) => {
  expect(() => job(options)).toThrow(message);
});

test('a schedule follows its file, and keeps its pause and its history while the file is away', async () => {
  const site = await openSite([job()]);
  const deploy = (...jobs) => scheduleSync(site.repository, fixedRegistry(jobs))();
  await deploy(job({ schedule: { cron: YEARLY } }));
  const { id } = await site.scheduleOf('report');
  await site.schedules.pause('report', id);
  await expect(site.schedules.remove('report', id)).rejects.toThrow('stands in the file');
  await deploy();
  expect((await site.schedules.list()).items).toEqual([]);
  await deploy(job({ schedule: { cron: '30 2 * * *' } }));
  expect((await site.schedules.list()).items).toMatchObject([{ id, paused: true, words: 'At 02:30, every day' }]);
});
