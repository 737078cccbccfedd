import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { api, CLEAN, JOBS, refusal, runCopy, sharedServer, TWO_BAD, upload } from '../server/fixtures.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';
import { cookieHeader } from '../support/server.ts';
import { eventually } from './support.ts';

const server = sharedServer({ jobs: JOBS });
const NEVER = { name: 'later', cron: '0 0 0 1 1 ? 2199' };

test("a role that is limited to some jobs sees no other's schedules, alerts or metrics", async () => {
  const failed = await runCopy(server, 'private', TWO_BAD);
  const theirs = await server.client.schedules.add('copy', { ...NEVER, parameters: failed.parameters });
  await eventually(async () =>
    expect((await server.client.alerts.list()).items).toMatchObject([{ executionId: failed.id }]),
  );
  const { client, cookies, email } = await server.addUser('operator', ['empty']);
  const own = await client.schedules.add('empty', NEVER);

  for (const query of [{}, { order: 'next' }] as const)
    expect((await client.schedules.list(query)).items).toMatchObject([{ id: own.id }]);
  expect((await client.schedules.list({ job: 'copy' })).items).toEqual([]);
  expect((await client.alerts.list({ job: 'copy' })).items).toEqual([]);
  await expect(client.schedules.fire('empty', theirs.id)).rejects.toMatchObject(refusal('not-found'));
  const metrics = await (await api(server, '/metrics', { headers: { cookie: cookieHeader(cookies) } })).text();
  expect([metrics.includes('"empty"'), metrics.includes('"copy"')]).toEqual([true, false]);

  await client.schedules.pause('empty', own.id);
  expect((await server.client.admin.audit({ actor: email, job: 'empty' })).items).toMatchObject([
    { action: 'pause-schedule', outcome: 'done' },
    { action: 'fire-schedule', outcome: 'not-found' },
    { action: 'add-schedule', detail: expect.stringContaining('later') },
  ]);
  expect((await (await server.addUser('viewer')).client.alerts.list()).items).toMatchObject([{ error: null }]);
});

test('a schedule or a backfill reaches no file that a launch could not', async () => {
  const { schedules } = server.client;
  const { path } = await upload(server.client, 'good.csv', CLEAN);
  const allowed = { key: '{{date}}', input: path, output: '.batchyard/outputs/{{date}}.csv' };
  for (const fault of [{ input: '.batchyard/secret' }, { output: '.batchyard/outputs/{{date | ../..}}/out.csv' }]) {
    const parameters = { ...allowed, ...fault };
    const refused = refusal('invalid-parameters');
    await expect(schedules.add('copy', { ...NEVER, name: 'far', parameters })).rejects.toMatchObject(refused);
    await expect(
      schedules.backfill('copy', { from: '2020-01-01', to: '2020-01-01', parameters }),
    ).rejects.toMatchObject(refused);
  }
  expect(await schedules.add('copy', { ...NEVER, name: 'near', parameters: allowed })).toMatchObject({
    name: 'near',
  });
});

test('the command line adds, shows, pauses, fires, resumes and removes a schedule on a server', async () => {
  const { token } = await server.client.admin.createToken({ role: 'operator' });
  const cli = (...args: string[]) =>
    runCli(server.folder, ['schedules', ...args, '--url', server.url, '--token', token], { TZ: 'UTC' });
  const options = ['--time-zone', 'Asia/Tokyo', '--exclude', '12-25', '--overlap', 'skip'];
  const { stdout } = await cli('add', 'empty', '0 0 12 1 1 ? 2199', ...options);
  expect(stdout).toMatch(/Asia\/Tokyo.*Except +12-25.*Overlap +Is skipped.*Next +2199-01-01 03:00:00 UTC/s);
  const id = /\d+/.exec(stdout)[0];
  expect((await cli('add', 'empty', '0', '3', 'a-file')).stderr).toContain('in quotes');
  expect((await cli('pause', id)).stdout).toContain('(paused)');
  await cli('fire', id);
  await eventually(async () => expect((await server.client.schedules.get('empty', +id)).last.outcome).toBe('started'));
  expect((await cli('resume', id)).stdout).toContain('2199-01-01');
  await cli('remove', id);
  expect(await cli('show', id)).toMatchObject({ code: 2, stderr: expect.stringContaining('no schedule') });
});

test('the command line backfills with no server, and prunes', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'jobs'));
  writeFileSync(
    join(folder, 'jobs/daily.ts'),
    `import { defineJob, z } from 'batchyard';
    export default defineJob({ name: 'daily', parameters: z.object({ day: z.iso.date() }),
      schedule: { cron: '@daily', parameters: { day: '{{date - 1 day}}' } },
      steps: (step) => [step.tasklet('work', ({ parameters }) => { if (parameters.day === '2020-01-02') throw new Error('no'); })] });`,
  );
  const cli = (command: string) => runCli(folder, command.split(' '));
  const backfill = 'backfill daily --from 2020-01-01 --to 2020-01-02';
  expect(await cli(backfill)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('2 dates: 1 completed, 1 failed'),
  });
  expect((await cli('schedules firings 1')).stdout).toMatch(/execution 2 FAILED\n.*execution 1 COMPLETED/);
  expect((await cli('prune --executions 0')).stdout).toBe('Removed 1 execution.\n');
  expect((await cli(`${backfill} --plan`)).stdout).toMatch(/01-01 +already-complete.*\n2020-01-02 +resume/);
});
