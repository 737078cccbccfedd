import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';
import { ADMIN, cookieHeader, type ServerOptions, signIn, startBareServer, startServer } from '../support/server.ts';
import { api, JOBS } from './fixtures.ts';

const PATIENT = { timeout: 45_000, interval: 100 };

async function serverFor(options: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test('a job that loops for ever or exits, in a step or as it loads, leaves the console answering', async () => {
  const jobs = scratchFolder();
  for (const name of ['unruly.ts', 'empty.ts']) cpSync(join(JOBS, name), join(jobs, name));
  const block = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)';
  writeFileSync(join(jobs, 'hangs-on-load.ts'), `${block};\nexport default {};`);
  writeFileSync(join(jobs, 'exits-on-load.ts'), 'process.exit(0);\nexport default {};');
  const server = await serverFor({ jobs });
  const { operator, explorer } = server.client;
  const page = async () => (await fetch(server.url, { headers: { cookie: cookieHeader(server.cookies) } })).status;
  expect(await page()).toBe(200);

  const exited = await operator.waitForEnd((await operator.launch('unruly', { parameters: { how: 'exit' } })).id);
  expect(exited).toMatchObject({ status: 'FAILED', failure: { kind: 'died' } });

  const { id } = await operator.launch('unruly', { parameters: { how: 'loop' } });
  await expect.poll(() => existsSync(join(server.folder, 'looping')), PATIENT).toBe(true);
  expect(await page()).toBe(200);
  expect(await operator.waitForEnd((await operator.launch('empty')).id)).toMatchObject({ status: 'COMPLETED' });
  await operator.stop(id, { force: true });
  expect((await operator.waitForEnd(id)).obstacles.restart).toBeNull();

  const states = async () => Object.fromEntries((await explorer.jobs()).items.map(({ name, state }) => [name, state]));
  await expect.poll(states, PATIENT).toMatchObject({ empty: 'ready', unruly: 'ready', 'exits-on-load': 'broken' });
  expect((await states())['hangs-on-load']).toBe('broken');
});

test('SIGTERM stops runs at their next commit, and the next start goes on with the same users', async () => {
  const folder = scratchFolder();
  const first = await serverFor({ folder, jobs: JOBS, env: { BATCHYARD_LOG_FORMAT: 'json' } });
  expect(await (await api(first, '/ready', { headers: {} })).json()).toEqual({ status: 'ok' });
  const { id } = await first.client.operator.launch('slow', { parameters: { key: 'term' } });
  await expect
    .poll(async () => (await first.client.explorer.execution(id)).steps[0]?.commitCount, PATIENT)
    .toBeGreaterThan(0);

  const taken = await runCli(folder, ['serve', '--port', new URL(first.url).port]);
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining('another program has that port') });

  first.process.child.kill('SIGTERM');
  const { code, stdout, stderr } = await first.process.ended;
  expect([code, stderr]).toEqual([0, '']);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ message: 'Request', path: '/api/v1/jobs/slow/executions', status: 201 }),
  );

  const second = await startBareServer({ folder, jobs: JOBS });
  onTestFinished(() => second.stop());
  const { client } = await signIn(second.url, ADMIN);
  expect(await client.explorer.execution(id)).toMatchObject({ status: 'STOPPED', failure: null });
  expect(second.process.output()).not.toContain('/setup');
});
