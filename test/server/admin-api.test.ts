import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseJobParameters } from '../../lib/admin-api/parameters.ts';
import { adminRoutes } from '../../lib/admin-api/routes.ts';
import { CLEAN, outputPath, runCopy, sharedServer, TWO_BAD } from './fixtures.ts';

const server = sharedServer();
const tokens = { operator: '', viewer: '', limited: '' };
let base = '';
let failed = { id: 0, instanceId: 0, steps: [] };

beforeAll(async () => {
  const create = async (role, jobs = undefined) => (await server.client.admin.createToken({ role, jobs })).token;
  Object.assign(tokens, {
    operator: await create('operator'),
    viewer: await create('viewer'),
    limited: await create('operator', ['empty']),
  });
  base = `${server.url}/batch`;
  failed = await runCopy(server, 'private', TWO_BAD);
});

function send(path, { method = 'GET', body = undefined, token = tokens.operator } = {}) {
  const headers = token ? { authorization: `Basic ${btoa(`script:${token}`)}` } : {};
  return fetch(base + path, { method, body, headers, redirect: 'manual' });
}

async function json(path, options = {}) {
  const reply = await send(path, options);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, 'application/json']);
  return reply.json();
}

const post = (path, values = {}) => json(path, { method: 'POST', body: new URLSearchParams(values) });
const remove = (path) => json(path, { method: 'DELETE' });
const codeOf = async (reply) => Object.keys((await reply).errors ?? {})[0];
const ended = ({ jobExecution }) => server.client.operator.waitForEnd(Number(jobExecution.id));
const CLOCK = expect.stringMatching(/^\d\d:\d\d:\d\d$/);

function form(name, text, fields = {}) {
  const body = new FormData();
  body.set('file', new Blob([text]), name);
  for (const [field, value] of Object.entries(fields)) body.set(field, value);
  return { method: 'POST', body };
}

test('a curl script launches, polls, stops and restarts a job', async () => {
  const script = [join(import.meta.dirname, 'admin-api.sh'), base, tokens.operator, join(server.folder, 'go')];
  expect((await promisify(execFile)('sh', script, { timeout: 55_000 })).stdout).toBe('STARTED\nSTOPPED\nCOMPLETED\n');
  expect((await server.client.admin.audit({ action: 'restart' })).items).toMatchObject([
    { job: 'slow', address: '127.0.0.1' },
  ]);
});

test.each([
  ['region=eu,+a(long)=5,-b(date)=2026/3/9,c(double)=2', { region: 'eu', a: '5', b: '2026-03-09', c: '2' }],
  ['ids=1,2\n# A comment\nname : Zo\\u00eb\npath(string) a=b', { ids: '1,2', name: 'Zoë', path: 'a=b' }],
  ['', {}],
])('reads the parameters %j', (text, values) => expect(parseJobParameters(text)).toEqual(values));

describe('jobs', () => {
  test('are listed in pages', async () => {
    const { jobs, page } = await json('/jobs.json?pageSize=1');
    expect(jobs).toEqual({
      resource: `${base}/jobs.json`,
      registrations: {
        copy: {
          name: 'copy',
          resource: `${base}/jobs/copy.json`,
          description: 'No description',
          executionCount: 1,
          launchable: true,
          incrementable: false,
        },
      },
    });
    expect(page).toEqual({
      start: 1,
      end: 1,
      total: expect.any(Number),
      next: `${base}/jobs.json?startJob=1&pageSize=1`,
    });
    expect((await json('/jobs.json?startJob=1&pageSize=1')).page.previous).toBe(
      `${base}/jobs.json?startJob=0&pageSize=1`,
    );
    expect(await json('/jobs.json')).not.toHaveProperty('page');
  });

  test('launch with typed parameters, which are echoed as they were given', async () => {
    const jobParameters = 'region=e"u,limit(long)=1500,rate(double)=2,day(date)=2026/03/09';
    const launched = await post('/jobs/typed.v2.json', { jobParameters });
    expect(Object.keys(launched.jobExecution).join()).toBe(
      'resource,id,name,status,startTime,duration,exitCode,exitDescription,jobInstance,stepExecutions,startDate',
    );
    const { id, instanceId, steps } = await ended(launched);
    const entry = {
      status: 'COMPLETED',
      startTime: CLOCK,
      duration: CLOCK,
      resource: `${base}/jobs/executions/${id}.json`,
      jobParameters: { region: 'e"u', 'limit(long)': '1500', 'rate(double)': '2.0', 'day(date)': '2026/03/09' },
    };
    expect(await json('/jobs/typed.v2/executions.json')).toMatchObject({ jobExecutions: { [id]: entry } });
    for (const path of [`${instanceId}.json`, `${instanceId}/executions.json`])
      expect(await json(`/jobs/typed.v2/${path}`)).toMatchObject({
        jobInstance: { id: instanceId, jobName: 'typed.v2', jobExecutions: { [id]: entry } },
      });
    const { stepExecutionContext } = await json(`/jobs/executions/${id}/steps/${steps[0].id}/execution-context.json`);
    expect(stepExecutionContext).toMatchObject({
      id: `${steps[0].id}`,
      jobExecutionId: `${id}`,
      name: 'note',
      context: { offset: 700 },
    });

    expect(await codeOf(post('/jobs/typed.v2.json', { jobParameters }))).toBe('job.already.complete');
    expect(await post(`/jobs/typed.v2/${instanceId}/executions.json`)).toMatchObject({
      jobExecution: { id: `${id}` },
      errors: { 'job.instance.already.complete': expect.any(String) },
    });
  });

  test('list instances and executions newest first, under keys that are numbers', async () => {
    const first = await ended(await post('/jobs/empty.json', { jobParameters: 'key=a' }));
    const { job } = await post('/jobs/empty.json', { jobParameters: 'key=b', origin: 'job' });
    expect(job.jobInstances[first.instanceId]).toEqual({
      resource: `${base}/jobs/empty/${first.instanceId}/executions.json`,
      executionCount: 1,
      lastJobExecution: `${base}/jobs/executions/${first.id}.json`,
      lastJobExecutionStatus: 'COMPLETED',
    });
    const keysOf = async (path) =>
      [...(await (await send(path)).text()).matchAll(/"(\d+)":/g)].map(([, key]) => Number(key));
    expect(await keysOf('/jobs/empty.json')).toEqual([first.instanceId + 1, first.instanceId]);
    expect(await keysOf('/jobs/executions.json?pageSize=2')).toEqual([first.id + 1, first.id]);
    expect(await keysOf('/jobs/empty/executions.json?startJobExecution=1')).toEqual([first.id]);
    expect((await json('/jobs/empty.json?pageSize=1')).job.page).toMatchObject({
      total: 2,
      next: `${base}/jobs/empty.json?startJobInstance=1&pageSize=1`,
    });
    expect(await json('/jobs/unruly/executions.json')).toEqual({});
  });
});

describe('an execution', () => {
  test('has counts as text, and its step has them as numbers', async () => {
    const { id, steps } = failed;
    const url = `${base}/jobs/executions/${id}/steps/${steps[0].id}`;
    const { jobExecution } = await json(`/jobs/executions/${id}.json`);
    expect(jobExecution).toMatchObject({
      id: `${id}`,
      name: 'copy',
      exitCode: 'FAILED',
      exitDescription: expect.stringContaining('has no age'),
    });
    expect(Object.entries(jobExecution.stepExecutions.copy)).toEqual(
      Object.entries({
        status: 'FAILED',
        exitCode: 'FAILED',
        id: `${steps[0].id}`,
        resource: `${url}.json`,
        readCount: '2',
        writeCount: '1',
        commitCount: '2',
        rollbackCount: '1',
        duration: CLOCK,
      }),
    );
    expect(await json(`/jobs/executions/${id}/steps/${steps[0].id}.json`)).toMatchObject({
      stepExecution: { resource: `${url}/progress`, readCount: 2, processSkipCount: 1 },
      jobExecution: { id: `${id}`, status: 'FAILED' },
    });
    expect(await json(`/jobs/executions/${id}/execution-context.json`)).toEqual({
      jobExecutionContext: { jobExecutionId: `${id}`, context: { last: expect.stringContaining('Private') } },
    });
    expect(await (await send('/jobs/executions.rss')).text()).toContain(
      `<title>FAILED:(${failed.instanceId},copy,00:00:`,
    );
  });

  test('is stopped with all others, and then abandoned', async () => {
    const launched = await post('/jobs/slow.json', { jobParameters: 'key=never' });
    const { id } = launched.jobExecution;
    expect(await codeOf(post('/jobs/slow.json', { jobParameters: 'key=never' }))).toBe('job.already.running');
    expect(await codeOf(remove(`/jobs/executions/${id}.json?abandon`))).toBe('job.execution.running');
    expect((await post('/jobs/executions.json', { _method: 'DELETE' })).jobExecutions[id].status).toMatch(/^STOPP/);
    await ended(launched);
    expect(await remove(`/jobs/executions/${id}.json`)).toMatchObject({
      jobExecution: { status: 'STOPPED' },
      errors: { 'job.execution.not.running': expect.any(String) },
    });
    expect((await remove(`/jobs/executions/${id}.json?abandon`)).jobExecution.status).toBe('ABANDONED');
  });
});

test.each([
  ['GET', '/jobs/none.json', 'no.such.job'],
  ['POST', '/jobs/none.json', 'no.such.job'],
  ['GET', '/jobs/none/executions.json', 'no.such.job'],
  ['POST', '/jobs/slow.json', 'job.parameters.invalid'],
  ['POST', '/jobs/empty.json?jobParameters=count(long)=1.5', 'job.parameters.invalid'],
  ['GET', '/jobs/copy/999.json', 'no.such.job.instance'],
  ['GET', '/jobs/empty/1.json', 'wrong.job.name'],
  ['POST', '/jobs/copy/999/executions.json', 'no.such.job.execution'],
  ['GET', '/jobs/executions/999.json', 'no.such.job.execution'],
  ['DELETE', '/jobs/executions/999.json', 'no.such.job.execution'],
  ['GET', '/jobs/executions/999/steps/1.json', 'no.such.job.execution'],
  ['GET', '/jobs/executions/1/steps/999/execution-context.json', 'no.such.step.execution'],
  ['GET', '/files/none.json', 'file.download.missing'],
  ['POST', '/job-configuration.json', 'job.configuration.unsupported'],
  ['POST', '/job-configuration', 'job.configuration.unsupported'],
])('%s %s answers 200 with %s', async (method, path, code) => expect(await codeOf(json(path, { method }))).toBe(code));

describe('files', () => {
  test('keep their versions, and the newest is a parameter under its short name', async () => {
    expect((await send('/files', form('a.csv', 'old', { path: 'in' }))).headers.get('location')).toBe(`${base}/files`);
    expect((await send('/files/in', form('a.csv', CLEAN))).status).toBe(302);
    const versions = Object.entries((await json('/files.json')).files.uploaded).filter(([name]) =>
      name.startsWith('in/'),
    );
    expect(versions.map(([name]) => name)).toEqual(
      Array(2).fill(expect.stringMatching(/^in\/a\.\d{8}\.\d{6}(-2)?\.csv$/)),
    );
    expect(versions.map(([, entry]) => entry)).toContainEqual({
      resource: `${base}/files/in/a.csv`,
      local: true,
      path: 'files://in/a.csv',
    });
    expect(await (await send('/files/in/a.csv')).text()).toBe(CLEAN);
    const jobParameters = `key=files\ninput=files://in/a.csv\noutput=${outputPath(server, 'a.csv')}`;
    expect((await ended(await post('/jobs/copy.json', { jobParameters }))).steps[0].writeCount).toBe(2);

    expect((await send('/files', { method: 'DELETE' })).status).toBe(400);
    expect(await codeOf(remove('/files?pattern=**'))).toBe('file.delete.failed');
    expect((await send('/files?pattern=in/*.csv', { method: 'DELETE' })).status).toBe(302);
    expect(Object.keys((await json('/files.json')).files.uploaded)).toEqual(['private.csv']);
  });

  test('cannot leave the folder, or be empty', async () => {
    await send('/files.json', form('b.csv', 'x', { path: '../../etc' }));
    expect(readdirSync(join(server.folder, '.batchyard/uploads')).filter((name) => name.includes('b.'))).toEqual([
      expect.stringMatching(/^etc~b\./),
    ]);
    expect(await codeOf(json('/files.json', form('c.csv', '', { path: 'in' })))).toBe('file.upload.empty');
    expect((await send('/files.json', form('c.csv', 'x'))).status).toBe(400);
  });
});

test('the home page lists the routes, and a path without .json leads to the console', async () => {
  expect((await json('/home.json')).feed.resources['/jobs']).toEqual({
    uri: `${base}/jobs.json`,
    method: 'GET',
    description: 'List jobs',
  });
  expect((await send('/jobs/executions/1/steps/1/progress')).headers.get('location')).toBe('/executions/1');
  expect((await send('/jobs/typed.v2')).headers.get('location')).toBe('/jobs/typed.v2');
});

test('every route follows the roles', async () => {
  for (const { method, pattern } of adminRoutes) {
    const path = `${pattern.replace('{job}', 'copy').replace(/\{\w+\}/g, '1')}${pattern.endsWith('.rss') ? '' : '.json'}`;
    for (const token of ['', 'wrong']) expect((await send(path, { method, token })).status, path).toBe(401);
    const asViewer = await send(path, { method, token: tokens.viewer });
    const isRefused = (method !== 'GET' || pattern.startsWith('/files')) && pattern !== '/job-configuration';
    expect(asViewer.status === 403, `${method} ${path}`).toBe(isRefused);
    expect(await asViewer.text(), path).not.toContain('Private');
    expect(await (await send(path, { method, token: tokens.limited })).text(), path).not.toMatch(
      /Private|"copy"|,copy,/,
    );
  }
});
