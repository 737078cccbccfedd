import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from '../../engine/client/routes.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';
import { ADMIN, startServer } from '../support/server.ts';
import { freePort } from '../support/server-process.ts';
import { api, JOBS } from './fixtures.ts';

/** Every password below holds this. */
const MARK = 'hunter2';

test('a password in a secret parameter, a database URL or a thrown error is in no reply, log or repository row', async () => {
  const closed = `127.0.0.1:${await freePort()}`;
  const env = {
    BATCHYARD_JOBS: JOBS,
    BATCHYARD_LOG_FORMAT: 'json',
    WAREHOUSE_URL: `postgres://etl:${MARK}-env@${closed}/db`,
  };
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  const { operator, explorer } = server.client;
  const secrets = { password: `${MARK}-parameter`, url: `postgres://etl:${MARK}-url@${closed}/db` };
  const seen: Record<string, string> = {};

  const runs = await Promise.all(
    ['throw', 'connect', 'crash'].map(async (how) => {
      const launched = await server.client.launchOnce(how, 'leaky', { parameters: { how, ...secrets } });
      seen[`launch ${how}`] = JSON.stringify(launched);
      return operator.waitForEnd(launched.id);
    }),
  );
  expect(runs.map(({ status }) => status)).toEqual(['FAILED', 'FAILED', 'FAILED']);
  expect(runs[0].failure?.errors[0].message).toBe('Cannot sign in with ••••••');
  expect((await explorer.logs(runs[0].id)).items.map(({ stream }) => stream)).toEqual(
    expect.arrayContaining(['log', 'stdout', 'stderr']),
  );

  // A restart has the secrets again without being given them, or it could not hide them.
  const restarted = await operator.waitForEnd((await operator.restart(runs[0].id)).id);
  expect(restarted.failure?.errors[0].message).toBe('Cannot sign in with ••••••');

  for (const { id, steps } of [...runs, restarted]) {
    for (const [method, pattern] of Object.values(routes)) {
      for (const step of method === 'GET' ? steps : []) {
        const path = pattern.replace('{name}', 'leaky').replace('{id}', `${id}`).replace('{stepId}', `${step.id}`);
        seen[path] ??= await (await api(server, path)).text();
      }
    }
  }
  for (const [path, body] of [
    ['preview', JSON.stringify({ parameters: { how: 'throw', ...secrets } })],
    ['launch-plan', JSON.stringify({ parameters: { how: 'throw', ...secrets } })],
    ['executions', JSON.stringify({ parameters: { how: 'throw', url: secrets.url, password: MARK } })],
    ['executions', `{"parameters":{"password":${MARK}}}`],
  ]) {
    seen[`${path} ${body.length}`] = await (await api(server, `/jobs/leaky/${path}`, { method: 'POST', body })).text();
  }
  const pairs = Object.entries(secrets).map((pair) => pair.join('='));
  seen.cli = JSON.stringify(await runCli(server.folder, ['run', 'leaky', 'how=throw', ...pairs], env));
  expect(seen.cli).toContain('stdout ••••••');
  seen.log = server.process.output();

  const data = join(server.folder, '.batchyard');
  for (const name of readdirSync(data, { recursive: true }).map(String)) {
    if (statSync(join(data, name)).isFile()) seen[name] = readFileSync(join(data, name), 'latin1');
  }
  expect(Object.values(seen).join()).toContain('Cannot sign in with');
  expect(
    Object.keys(seen).filter((place) => seen[place].includes(MARK) || seen[place].includes(ADMIN.password)),
  ).toEqual([]);
});

test.each(['serve', 'jobs'])("`%s` keeps the repository's password out of its error", async (command) => {
  const env = {
    BATCHYARD_PORT: '0',
    BATCHYARD_DATABASE_URL: `postgres://etl:${MARK}@127.0.0.1:${await freePort()}/db`,
  };
  const { code, stdout, stderr } = await runCli(scratchFolder(), [command], env);
  expect([code, stderr]).toEqual([2, expect.stringContaining('Cannot open the repository')]);
  expect(stdout + stderr).not.toContain(MARK);
});
