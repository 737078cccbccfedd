import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inputFile, z } from '../../engine/index.ts';
import { repositoryKinds, scratchFolder } from '../support/repositories.ts';
import { aborted, failsUntil, nothing, refusal, sharedWorkshop } from './workshop.ts';

describe.each(repositoryKinds)('launching on %s', (kind) => {
  const shop = sharedWorkshop(kind);
  const jobOf = (shape, run = nothing, options = {}) =>
    shop.job({ parameters: z.object(shape), steps: (step) => [step.tasklet('work', run)], ...options });
  const countOf = async ({ name }) => (await shop.explorer.instances(name)).items.length;

  test('the identifying parameters, in any order, name the instance', async () => {
    const job = jobOf({ a: z.string(), b: z.int(), note: z.string().optional().meta({ identifying: false }) });
    const first = await shop.run(job, { a: 'x', b: 1 });

    await expect(shop.run(job, { b: '1', note: 'other', a: 'x' })).rejects.toMatchObject({
      body: { code: 'already-complete', executionId: first.id },
    });
    expect((await shop.run(job, { a: 'x', b: 2 })).instanceId).not.toBe(first.instanceId);
    expect(first.identifying).toEqual(['a', 'b']);
  });

  test('the type of a value is part of the identity, and a default is the same as its value', async () => {
    const job = jobOf({ id: z.union([z.string(), z.number()]), mode: z.string().default('full') });
    await shop.run(job, { id: 1 });
    await shop.run(job, { id: '1' });

    await expect(shop.run(job, { id: 1, mode: 'full' })).rejects.toMatchObject(refusal('already-complete'));
    expect(await countOf(job)).toBe(2);
  });

  test('a launch of a failed instance resumes it, with new values for what does not identify', async () => {
    const job = jobOf({ day: z.iso.date(), pace: z.int().meta({ identifying: false }) }, failsUntil(3));
    const first = await shop.run(job, { day: '2027-01-05', pace: 1 });
    const second = await shop.run(job, { day: '2027-01-05', pace: 2 });
    const third = await shop.restart(first);

    expect(second).toMatchObject({ instanceId: first.instanceId, attempt: 2, parameters: { pace: 2 } });
    expect(third).toMatchObject({ status: 'COMPLETED', attempt: 3, parameters: { pace: 1 } });
  });

  test('a restart cannot change what identifies the instance', async () => {
    const first = await shop.run(jobOf({ day: z.iso.date() }, failsUntil(2)), { day: '2027-01-05' });

    await expect(shop.restart(first, { parameters: { day: '2027-01-06' } })).rejects.toMatchObject(
      refusal('invalid-parameters', /day: It identifies the instance/),
    );
  });

  test('a default that changes with time is fixed at the launch', async () => {
    let clock = 0;
    const seen = [];
    const job = jobOf({ at: z.int().default(() => clock) }, (scope) => {
      seen.push(scope.parameters.at);
      failsUntil(2)(scope);
    });
    const first = await shop.run(job);
    clock++;
    await shop.restart(first);

    expect(seen).toEqual([0, 0]);
  });

  test('a running instance is refused, while another of the job runs beside it', async () => {
    const job = jobOf({ day: z.int() }, ({ parameters, signal }) => parameters.day === 1 && aborted(signal));
    const launches = await Promise.allSettled(
      [1, 1, 1, 1].map((day) => shop.operator.launch(job.name, { parameters: { day } })),
    );
    const [running] = launches.flatMap(({ value }) => value ?? []);

    expect(launches.flatMap(({ reason }) => reason?.body.code ?? [])).toEqual(Array(3).fill('already-running'));
    await expect(shop.restart(running)).rejects.toMatchObject(refusal('already-running'));
    expect((await shop.run(job, { day: 2 })).status).toBe('COMPLETED');
    await shop.operator.stop(running.id);
    await shop.result(running);
  });

  test('a job with no identity starts anew each time, unless its last run can be resumed', async () => {
    const job = jobOf({}, failsUntil(2));
    const runs = [await shop.run(job), await shop.run(job), await shop.run(job)];

    expect(runs.map(({ attempt, status }) => `${attempt} ${status}`)).toEqual(['1 FAILED', '2 COMPLETED', '1 FAILED']);
    expect(await countOf(job)).toBe(2);
  });

  test('a job that is not restartable has one attempt', async () => {
    const job = jobOf({ day: z.int() }, failsUntil(2), { restartable: false });
    const first = await shop.run(job, { day: 1 });

    await expect(shop.restart(first)).rejects.toMatchObject(refusal('not-restartable'));
    await expect(shop.run(job, { day: 1 })).rejects.toMatchObject(refusal('not-restartable'));
  });

  test('the next instance keeps the last parameters, takes new ones, and restarts as itself', async () => {
    const seen = [];
    const job = jobOf({ year: z.int(), region: z.string(), ids: z.string().optional() }, (scope) => {
      seen.push(scope.parameters);
      if (scope.parameters.ids) failsUntil(2)(scope);
    });
    const next = async (parameters) => shop.result(await shop.operator.launch(job.name, { parameters, next: true }));
    const first = await next({ year: '2025', region: 'north' });
    const again = await next({});
    const failed = await next({ year: '2026', ids: '4,5' });
    const restarted = await shop.restart(failed);

    expect(again.instanceId).not.toBe(first.instanceId);
    expect(restarted).toMatchObject({ instanceId: failed.instanceId, status: 'COMPLETED' });
    expect(seen.slice(1)).toEqual([
      { year: 2025, region: 'north' },
      ...Array(2).fill({ year: 2026, region: 'north', ids: '4,5' }),
    ]);
  });

  test('wrong parameters are all named at once, and leave nothing behind', async () => {
    const job = jobOf({ day: z.iso.date(), limit: z.int().max(10), region: z.string() });
    const refused = await shop.run(job, { day: 'Monday', limit: '11', regoin: 'north' }).catch((error) => error);

    expect(refused.body).toMatchObject({
      code: 'invalid-parameters',
      fields: {
        day: expect.stringContaining('date'),
        limit: expect.stringContaining('at most 10'),
        region: 'It is required.',
        regoin: 'There is no such parameter. Did you mean "region"?',
      },
    });
    expect(await countOf(job)).toBe(0);
  });

  test('an unknown job, a missing file and a folder are named', async () => {
    const folder = scratchFolder();
    const job = jobOf({ input: inputFile() }, nothing, { name: 'import-things' });
    writeFileSync(join(folder, 'there.csv'), '');

    await expect(shop.run('import-thing')).rejects.toMatchObject(refusal('not-found', /Did you mean "import-things"/));
    await expect(shop.run(job, { input: join(folder, 'gone.csv') })).rejects.toThrow(
      /input: There is no file .*gone\.csv/,
    );
    await expect(shop.run(job, { input: folder })).rejects.toThrow(/is a folder, not a file/);
    expect(await countOf(job)).toBe(0);
    expect((await shop.run(job, { input: join(folder, 'there.csv') })).status).toBe('COMPLETED');
  });

  test('a secret reaches the job in every attempt, and no reply', async () => {
    const seen = [];
    const job = jobOf({ token: z.string().meta({ secret: true }) }, ({ parameters, log }) => {
      seen.push(parameters.token);
      log.info('Using', parameters.token);
      throw new Error(`${parameters.token} was refused`);
    });
    const first = await shop.run(job, { token: 'open-sesame' });
    const second = await shop.restart(first);

    expect(seen).toEqual(['open-sesame', 'open-sesame']);
    expect(JSON.stringify([first, second])).not.toContain('open-sesame');
  });
});
