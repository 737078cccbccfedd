import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { createClient } from '../../engine/client/index.ts';
import { type Operation, routes } from '../../engine/client/routes.ts';
import type { Role } from '../../engine/views/access.ts';
import type { Execution } from '../../engine/views/execution.ts';
import { ROLES } from '../../engine/views/roles.ts';
import { endpoints } from '../../lib/api/endpoints/index.ts';
import { cookieHeader } from '../support/server.ts';
import { api, CLEAN, refusal, runCopy, sharedServer, TWO_BAD, upload } from './fixtures.ts';

/** Written out apart from the server's own table, so that a new route, or a changed role, has to be meant twice. */
const POLICY: Record<Role | 'anyone', string> = {
  anyone: 'health ready signInOptions signIn setUp beginOidc finishOidc',
  viewer: `sources source overview jobs job jobHistory instances executions execution waitForEnd step partitions planRestart
    totals workers me signOut changePassword server openapi schedules schedule firings alerts metrics`,
  operator: `markFailed launch planLaunch preview stop stopAll bulk restart startOver abandon setNote logs downloadWritten
    skipGroups skipped downloadSkipped correctSkipped replay uploads saveUpload upload downloadUpload deleteUpload
    addSchedule planSchedule changeSchedule removeSchedule pauseSchedule resumeSchedule cancelFirings fireSchedule
    retryFiring backfill planBackfill connections tables`,
  admin:
    'users addUser changeUser resetPassword removeUser tokens createToken revokeToken audit receivers testReceiver retention prune',
};
const operationsOf = (role: Role | 'anyone') => POLICY[role].split(/\s+/) as Operation[];
const OPERATIONS = Object.keys(routes) as Operation[];
const APP = fileURLToPath(new URL('../../app', import.meta.url));

const server = sharedServer();
let failed: Execution;
beforeAll(async () => {
  failed = await runCopy(server, 'private', TWO_BAD);
  await server.client.schedules.add('copy', {
    name: 'never',
    cron: '0 0 0 1 1 ? 2199',
    parameters: failed.parameters,
  });
});

async function bearer(role: Role, jobs?: string[]) {
  return { authorization: `Bearer ${(await server.client.admin.createToken({ role, jobs })).token}` };
}

/** Reads go to the failed run. Writes carry a body that is refused once access is granted, so nothing changes. */
function visit(operation: Operation, headers: Record<string, string>): Promise<Response> {
  const [method, pattern] = routes[operation];
  const values = {
    name: 'copy',
    id: failed.id,
    stepId: failed.steps[0].id,
    skippedId: 1,
    index: 0,
    key: 'no-one',
    scheduleId: 1,
    firingId: 1,
  };
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  return api(server, method === 'GET' ? path : `${path}?unknown=1`, { method, headers });
}

async function statuses(headers: Record<string, string>): Promise<Record<string, number>> {
  const entries = [];
  for (const operation of OPERATIONS) entries.push([operation, (await visit(operation, headers)).status]);
  return Object.fromEntries(entries);
}

function having(status: number, all: Record<string, number>): string[] {
  return Object.keys(all)
    .filter((operation) => all[operation] === status)
    .sort();
}

describe('every route', () => {
  test('is in the policy, and the API has no other door', () => {
    expect(Object.values(POLICY).join(' ').split(/\s+/).sort()).toEqual(OPERATIONS.toSorted());
    expect(endpoints.map(({ operation }) => operation).sort()).toEqual(OPERATIONS.toSorted());
    expect(
      readdirSync(APP, { recursive: true })
        .filter((file) => /route\.\w+$/.test(String(file)))
        .sort(),
    ).toEqual([
      'api/v1/[[...path]]/route.ts',
      // A client of the first. Its own tests walk its routes.
      'batch/[[...path]]/route.ts',
    ]);
  });

  test.each([[{}], [{ authorization: 'Bearer byt_wrong' }], [{ cookie: 'batchyard.session_token=made-up' }]])(
    'turns away a stranger with %o, but for health and sign-in',
    async (headers) => {
      expect(having(401, await statuses(headers))).toEqual(ROLES.flatMap(operationsOf).sort());
    },
  );

  test.each(ROLES)('lets a %s in as far as the role goes, by token and by session', async (role) => {
    const beyond = ROLES.slice(ROLES.indexOf(role) + 1)
      .flatMap(operationsOf)
      .sort();
    for (const headers of [await bearer(role), { cookie: cookieHeader((await server.addUser(role)).cookies) }]) {
      const all = await statuses(headers);
      expect(having(403, all)).toEqual(beyond);
      expect([...having(401, all), ...having(500, all)]).toEqual([]);
    }
  });

  test('that names a job or a run refuses a role that is limited to other jobs', async () => {
    const named = OPERATIONS.filter((operation) => /^\/(jobs|executions)\/\{/.test(routes[operation][1]));
    const all = await statuses(await bearer('operator', ['empty']));
    expect(having(403, all)).toEqual([...named, ...operationsOf('admin'), 'upload', 'downloadUpload'].sort());
  });

  test('replies as its schema says', async () => {
    const readable = endpoints.filter(
      ({ operation, reply }) => routes[operation][0] === 'GET' && reply && typeof reply === 'object',
    );
    for (const { operation, reply } of readable.filter(
      ({ operation }) => !['upload', 'source', 'tables'].includes(operation),
    )) {
      const body = await (await visit(operation, { cookie: cookieHeader(server.cookies) })).json();
      expect(reply.parse(body), operation).toEqual(body);
    }
  });

  test("keeps records' content from a viewer", async () => {
    async function telling(headers: Record<string, string>): Promise<string[]> {
      const texts = await Promise.all(OPERATIONS.map(async (operation) => (await visit(operation, headers)).text()));
      return OPERATIONS.filter((_, at) => texts[at].includes('Private '));
    }
    expect(await telling(await bearer('operator'))).toEqual(
      expect.arrayContaining(['overview', 'executions', 'execution', 'step', 'planRestart', 'logs', 'skipped']),
    );
    expect(await telling(await bearer('viewer'))).toEqual([]);
  });
});

test('every page sends a stranger to sign in, and carries a content security policy', async () => {
  const pages = readdirSync(`${APP}/(console)`, { recursive: true })
    .map(String)
    .filter((file) => file.endsWith('page.tsx'));
  expect(pages.length).toBeGreaterThan(5);
  for (const page of pages) {
    const url = `${server.url}/${page.replace(/\/?page\.tsx$/, '').replace(/\[\w+\]/g, '1')}`;
    expect((await fetch(url, { redirect: 'manual' })).headers.get('location'), page).toMatch(/^\/sign-in/);
    const reply = await fetch(url, { headers: { cookie: cookieHeader(server.cookies) } });
    const [, nonce] = /script-src 'nonce-([^']+)'/.exec(reply.headers.get('content-security-policy') ?? '') ?? [];
    const scripts = (await reply.text()).match(/<script[^>]*>/g) ?? [];
    expect(scripts.length, page).toBeGreaterThan(0);
    expect(
      scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`)),
      page,
    ).toEqual([]);
  }
});

describe('a role that is limited to some jobs', () => {
  test('sees and acts on no other in lists and bulk actions', async () => {
    const { operator, explorer } = (await server.addUser('operator', ['empty'])).client;
    const other = await server.client.operator.launch('slow', { parameters: { key: 'other' } });
    const own = await operator.launch('empty');
    await operator.waitForEnd(own.id);

    expect((await explorer.jobs()).items.map(({ name }) => name)).toEqual(['empty']);
    expect((await explorer.executions()).items.map(({ id }) => id)).toEqual([own.id]);
    expect((await explorer.executions({ job: 'copy' })).items).toEqual([]);
    expect((await explorer.executions({ instanceId: failed.instanceId })).items).toEqual([]);
    expect(await explorer.overview()).toMatchObject({
      failures: [],
      running: [],
      outcomes: [{ completed: 1, failed: 0 }],
    });
    expect(await operator.stopAll()).toEqual([]);
    expect(await operator.bulk({ action: 'stop', ids: [other.id] })).toMatchObject([
      { refusal: { code: 'forbidden' } },
    ]);
    expect((await server.client.explorer.execution(other.id)).status).toMatch(/START/);
    await server.client.operator.stop(other.id);
  });

  test("cannot reach another run's step or record through the id of its own", async () => {
    const { client } = await server.addUser('operator', ['copy']);
    const { id } = await runCopy(server, 'own', CLEAN, client);
    const [record] = (await server.client.explorer.skipped(failed.id)).items;
    const stepId = failed.steps[0].id;
    expect((await client.explorer.skipped(id, { groupId: record.groupId })).items).toEqual([]);
    for (const attempt of [
      () => client.explorer.step(id, stepId),
      () => client.explorer.logs(id, { stepId }),
      () => client.explorer.skipped(id, { stepId }),
      () => client.operator.correctSkipped(id, record.id, {}),
      () => client.operator.replay(id, { ids: [record.id] }),
      () => client.operator.replay(id, { groupId: record.groupId }),
    ]) {
      await expect(attempt(), String(attempt)).rejects.toMatchObject({ name: 'Refusal' });
    }
  });

  test('reaches only its own uploads', async () => {
    const { client } = await server.addUser('operator', ['copy']);
    const [mine, theirs] = [await upload(client, 'mine.csv', CLEAN), await upload(server.client, 'theirs.csv', CLEAN)];
    const preview = (input: string) =>
      client.operator.preview('copy', { parameters: { key: 'p', input, output: '.batchyard/outputs/p.csv' } });
    expect((await client.uploads.list()).items).toEqual([mine]);
    expect((await preview(mine.path)).records).toHaveLength(2);
    await expect(preview(theirs.path)).rejects.toMatchObject(refusal('invalid-parameters'));
    await expect(preview('.batchyard/outputs/own.csv')).rejects.toMatchObject(refusal('invalid-parameters'));
    await expect(client.uploads.delete(theirs.name)).rejects.toMatchObject(refusal('forbidden'));
  });
});

test('the audit trail tells who did what, and through what', async () => {
  const { admin } = server.client;
  const { token } = await admin.createToken({ role: 'operator', name: 'audited' });
  const robot = createClient({ url: server.url, token });
  const { id } = await robot.operator.launch('empty', { parameters: { key: 'audit' } });
  await robot.operator.waitForEnd(id);
  await robot.operator.stop(id).catch(() => {});
  await robot.admin.removeUser('admin@example.com').catch(() => {});

  const actor = { name: 'token:audited', via: 'api' };
  const first = await admin.audit({ actor: actor.name, limit: 2 });
  expect([...first.items, ...(await admin.audit({ actor: actor.name, after: first.next ?? '' })).items]).toMatchObject([
    { actor, action: 'denied', outcome: 'forbidden', detail: 'removeUser' },
    { actor, action: 'stop', outcome: 'not-running', job: 'empty', executionId: id },
    {
      actor,
      action: 'launch',
      outcome: 'done',
      job: 'empty',
      executionId: id,
      detail: 'key=audit',
      address: '127.0.0.1',
    },
  ]);
  expect((await admin.audit({ action: 'create-token', limit: 1 })).items).toMatchObject([
    { actor: { name: 'admin@example.com', via: 'console' } },
  ]);
  expect((await admin.audit({ from: '2999-01-01T00:00:00Z' })).items).toEqual([]);
});
