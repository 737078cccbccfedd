import { writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, test } from 'vitest';
import { routes } from '../../engine/client/routes.ts';
import { Execution } from '../../engine/views/execution.ts';
import { ErrorReply } from '../../engine/views/refusal-body.ts';
import type { OpenApiDocument } from '../../lib/api/openapi.ts';
import { runCli } from '../support/cli.ts';
import { cookieHeader } from '../support/server.ts';
import { api, CLEAN, ONE_BAD, refusal, runCopy, sharedServer, TWO_BAD, upload } from './fixtures.ts';

const server = sharedServer();

/** fetch would not let a test set Host. */
function rawGet(path: string, headers: Record<string, string>): Promise<IncomingMessage> {
  return new Promise((resolve, reject) =>
    request(server.url + path, { headers }, resolve)
      .on('error', reject)
      .end(),
  );
}

describe('running a job', () => {
  test('launch, wait, stop, restart and abandon', async () => {
    const { operator, explorer } = server.client;
    const reply = await api(server, '/jobs/slow/executions', { method: 'POST', body: '{"parameters":{"key":"life"}}' });
    expect(reply.status).toBe(201);
    const { id, startedBy } = Execution.parse(await reply.json());
    expect(startedBy).toEqual({ name: 'admin@example.com', via: 'console' });
    await expect(operator.launch('slow', { parameters: { key: 'life' } })).rejects.toMatchObject(
      refusal('already-running', { executionId: id }),
    );
    expect(await (await api(server, `/executions/${id}/end?seconds=0`)).json()).toMatchObject({ endedAt: null });

    await operator.stop(id);
    expect(await operator.waitForEnd(id)).toMatchObject({ status: 'STOPPED' });
    const second = await operator.restart(id);
    expect(await operator.stopAll()).toMatchObject([{ id: second.id, refusal: null }]);
    await operator.waitForEnd(second.id);
    expect(await operator.abandon(second.id)).toMatchObject({ status: 'ABANDONED' });
    expect(
      (await explorer.executions({ job: 'slow', status: ['STOPPED', 'ABANDONED'] })).items.map((run) => run.id),
    ).toEqual([second.id, id]);
  });

  test('a skipped record is downloaded as text, corrected and replayed', async () => {
    const { operator, explorer } = server.client;
    const { id } = await runCopy(server, 'skips', ONE_BAD);
    const csv = await api(server, `/executions/${id}/skipped.csv`);
    expect(csv.headers.get('content-disposition')).toBe(`attachment; filename="skipped-${id}.csv"`);
    const text = await csv.text();
    expect(text).toContain(`"'=HYPERLINK(""x"") has no age"`);
    expect(text).not.toMatch(/(^|,)"?=/m);

    const [record] = (await explorer.skipped(id)).items;
    await operator.correctSkipped(id, record.id, { name: 'Cy', age: '5' });
    const replay = await operator.replay(id, { ids: [record.id] });
    expect(await operator.waitForEnd(replay.id)).toMatchObject({ status: 'COMPLETED', steps: [{ writeCount: 1 }] });
  });

  test('a failed run goes on with a mended file', async () => {
    const { operator } = server.client;
    const { id, failure } = await runCopy(server, 'mend', TWO_BAD);
    expect(failure).toMatchObject({ step: 'copy', record: { line: 4 } });
    const mended = await upload(server.client, 'mended.csv', TWO_BAD.replace('young', '7'));
    const restarted = await operator.restart(id, { parameters: { input: mended.path } });
    expect(await operator.waitForEnd(restarted.id)).toMatchObject({ status: 'COMPLETED' });
  });

  test('an Idempotency-Key launches once, however many requests carry it', async () => {
    const launch = (key: string, value: string) =>
      server.client.launchOnce(key, 'empty', { parameters: { key: value }, next: true });
    const ids = (await Promise.all([1, 2, 3, 4].map(() => launch('k', 'once')))).map(({ id }) => id);
    expect(new Set(ids).size).toBe(1);
    await server.client.operator.waitForEnd(ids[0]);
    expect(await launch('k', 'once')).toMatchObject({ id: ids[0], status: 'COMPLETED' });
    await expect(launch('k', 'other')).rejects.toMatchObject(refusal('conflict'));
    // A refusal does not use the key up.
    await expect(server.client.launchOnce('k2', 'nothing')).rejects.toMatchObject(refusal('not-found'));
    expect((await launch('k2', 'once')).id).not.toBe(ids[0]);
  });

  test('the CLI does the same against a server', async () => {
    const token = (
      await runCli(server.folder, ['tokens', 'create', '--role', 'operator', '--name', 'ci'])
    ).stdout.trim();
    const remote = (...args: string[]) =>
      runCli(server.folder, args, { BATCHYARD_URL: server.url, BATCHYARD_TOKEN: token });
    const run = await remote('run', 'empty', 'key=far', '--json');
    expect(JSON.parse(run.stdout)).toMatchObject({ status: 'COMPLETED', startedBy: { name: 'token:ci', via: 'cli' } });
    expect(run.stderr).toContain('Hello, far');
    expect((await remote('run', 'empty', 'key=far')).code).toBe(4);

    const { id } = JSON.parse((await remote('run', 'slow', 'key=detached', '--detach', '--json')).stdout);
    writeFileSync(join(server.folder, 'detached'), '');
    expect((await remote('wait', String(id))).code).toBe(0);
    expect(await remote('jobs', '--token', 'wrong')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('token is wrong'),
    });
  });
});

describe('bad requests', () => {
  const launch = '/jobs/empty/executions';
  test.each([
    ['GET', '/nothing', undefined, 404, /no GET/],
    ['GET', launch, undefined, 404, /takes POST/],
    ['GET', '/jobs/emptx', undefined, 404, /empty/],
    ['GET', '/executions/999999', undefined, 404, /999999/],
    ['GET', '/executions/1e3', undefined, 400, /id/],
    ['GET', '/executions/99999999999', undefined, 400, /id/],
    ['GET', '/executions?status=DONE', undefined, 400, /status/],
    ['GET', '/executions?limit=201', undefined, 400, /limit/],
    ['GET', '/executions?jobb=empty', undefined, 400, /jobb/],
    ['GET', '/executions?job=%00', undefined, 400, /NUL/],
    ['GET', '/jobs/%E0', undefined, 400, /percent-encoded/],
    ['GET', '/audit?after=x', undefined, 400, /after/],
    ['POST', launch, '{"parameters":', 400, /not valid JSON/],
    ['POST', launch, '{"params":{}}', 400, /params/],
    ['POST', launch, '{"parameters":{"count":"many"}}', 400, /count/],
    ['POST', launch, `{"parameters":{"key":"${'x'.repeat(1024 * 1024)}"}}`, 413, /1,048,576 bytes/],
    ['POST', launch, `{"parameters":{"key":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`, 413, /64 levels/],
  ])('%s %s names its fault (%#)', async (method, path, body, status, message) => {
    const reply = await api(server, path, { method, body });
    expect(ErrorReply.parse(await reply.json()).error.message).toMatch(message);
    expect(reply.status).toBe(status);
  });

  test.each([
    [{ host: 'elsewhere.example' }],
    [{ host: 'localhost.elsewhere.example' }],
    [{ origin: 'https://elsewhere.example' }],
    [{ origin: 'http://localhost:1' }],
    [{ origin: 'null' }],
    [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' }],
  ])('%o is refused, even with a session', async (headers) => {
    const reply = await rawGet('/api/v1/jobs', { cookie: cookieHeader(server.cookies), ...headers });
    expect([reply.statusCode, await json(reply)]).toMatchObject([403, { error: { code: 'forbidden' } }]);
  });

  test('a link from another site still opens a page', async () => {
    const headers = {
      cookie: cookieHeader(server.cookies),
      'sec-fetch-site': 'cross-site',
      'sec-fetch-dest': 'document',
    };
    expect((await rawGet('/jobs', headers)).resume().statusCode).toBe(200);
  });
});

test('the OpenAPI document is valid, and has every route', async () => {
  const document = await server.client.openapi<OpenApiDocument>();
  expect(await new Validator().validate({ ...document })).toEqual({ valid: true });
  const described = Object.values(document.paths).flatMap((path) => Object.values(path).map((one) => one.operationId));
  expect(described.sort()).toEqual(Object.keys(routes).sort());
  expect(document.components.schemas.Execution.properties).toMatchObject({
    steps: { items: { $ref: '#/components/schemas/StepExecution' } },
  });
});

test('a file that a step wrote is downloaded as an attachment', async () => {
  const { id, steps } = await runCopy(server, 'written', CLEAN);
  const reply = await api(server, `/executions/${id}/steps/${steps[0].id}/files/0`);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'content-disposition': 'attachment; filename="written.csv"',
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  expect(await reply.text()).toBe(CLEAN);
});
