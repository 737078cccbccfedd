import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { grantOfGroups } from '../../engine/access/groups.ts';
import { createClient } from '../../engine/client/index.ts';
import { nextPage } from '../../lib/next-page.ts';
import { runCli, startCli } from '../support/cli.ts';
import { freshPostgres } from '../support/postgres.ts';
import { openForTest, repositoryKinds } from '../support/repositories.ts';
import { ADMIN, type BareServer, signIn, startBareServer } from '../support/server.ts';
import { freePort } from '../support/server-process.ts';
import { refusal } from './fixtures.ts';

// The tests of each repository share a server, and begin where its first start does.
describe.each(repositoryKinds)('accounts on %s', (kind) => {
  let server: BareServer;
  let env: Record<string, string>;
  beforeAll(async () => {
    env = kind === 'postgres' ? { BATCHYARD_DATABASE_URL: await freshPostgres() } : {};
    server = await startBareServer({ env });
  });
  afterAll(() => server.stop());

  const stranger = () => createClient({ url: server.url });
  const as = async (credentials: object) => (await signIn(server.url, credentials)).client;
  const database = async () =>
    (await openForTest(env.BATCHYARD_DATABASE_URL ?? `sqlite:${join(server.folder, '.batchyard/repository.db')}`)).db;

  test('the printed link sets up one admin, once', async () => {
    const [, code] = await server.process.printed(/\/setup#(\w+)\n/);
    const { session } = stranger();
    await expect(session.signIn(ADMIN)).rejects.toMatchObject(refusal('not-signed-in'));
    await expect(session.setUp({ ...ADMIN, code: 'guess' })).rejects.toMatchObject(refusal('forbidden'));
    await expect(session.setUp({ ...ADMIN, code, password: 'short' })).rejects.toMatchObject(
      refusal('invalid-request'),
    );

    const rivals = await Promise.allSettled([1, 2, 3].map(() => session.setUp({ ...ADMIN, code })));
    expect(rivals.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    await expect(session.setUp({ ...ADMIN, email: 'late@example.com', code })).rejects.toMatchObject(
      refusal('forbidden'),
    );
    expect(await session.options()).toEqual({ needsSetup: false, oidc: null });
    expect(await (await as({ ...ADMIN, email: 'Admin@Example.com' })).session.me()).toMatchObject({ role: 'admin' });
  });

  test('the CLI adds a user and resets the password, which ends their sessions', async () => {
    const email = 'ola@example.com';
    const password = (await runCli(server.folder, ['users', 'add', email, '--role', 'viewer'], env)).stdout.trim();
    const { session } = await as({ email, password });
    expect(await session.me()).toMatchObject({ name: email, role: 'viewer', jobs: null });

    const reset = startCli(server.folder, ['users', 'reset-password', email, '--password-stdin'], env);
    reset.child.stdin.end('chosen at the terminal\n');
    expect(await reset.ended).toMatchObject({ code: 0, stdout: '' });
    await expect(session.me()).rejects.toMatchObject(refusal('not-signed-in'));
    await expect(as({ email, password })).rejects.toThrow('wrong');
    await as({ email, password: 'chosen at the terminal' });
  });

  test('a change of role, a sign-out, a new password and a removal hold at once', async () => {
    const { admin } = await as(ADMIN);
    const user = { email: 'kim@example.com', password: ADMIN.password };
    await admin.addUser({ ...user, role: 'operator' });
    await expect(admin.addUser({ email: 'KIM@example.com', role: 'viewer' })).rejects.toMatchObject(
      refusal('conflict'),
    );
    const [first, second, third] = [await as(user), await as(user), await as(user)];
    await admin.changeUser(user.email, { role: 'viewer', jobs: ['a'] });
    expect(await first.session.me()).toMatchObject({ role: 'viewer', jobs: ['a'] });

    await first.session.signOut();
    await expect(first.session.me()).rejects.toMatchObject(refusal('not-signed-in'));
    const password = 'another long password';
    await expect(second.session.changePassword({ current: 'wrong', password })).rejects.toMatchObject(
      refusal('invalid-request'),
    );
    await second.session.changePassword({ current: user.password, password });
    await expect(third.session.me()).rejects.toMatchObject(refusal('not-signed-in'));

    const last = await as({ ...user, password });
    await admin.removeUser(user.email);
    await expect(last.session.me()).rejects.toMatchObject(refusal('not-signed-in'));
  });

  test('the last admin stays, and an admin has all jobs', async () => {
    const { admin } = await as(ADMIN);
    await expect(admin.removeUser(ADMIN.email)).rejects.toMatchObject(refusal('conflict'));
    await expect(admin.changeUser(ADMIN.email, { role: 'viewer', jobs: null })).rejects.toMatchObject(
      refusal('conflict'),
    );
    await expect(admin.createToken({ role: 'admin', jobs: ['a'] })).rejects.toMatchObject(refusal('invalid-request'));
  });

  test('a token is stored hashed, and ends when it is revoked or expires', async () => {
    const { admin } = await as(ADMIN);
    const db = await database();
    const [revoked, expired] = [
      await admin.createToken({ role: 'viewer' }),
      await admin.createToken({ role: 'viewer' }),
    ];
    const me = ({ token }: { token: string }) => createClient({ url: server.url, token }).session.me();
    expect(await Promise.all([me(revoked), me(expired)])).toMatchObject([{ role: 'viewer' }, { role: 'viewer' }]);
    expect(
      JSON.stringify([await db.apiToken.findMany(), await db.auditEntry.findMany(), await admin.tokens()]),
    ).not.toContain(revoked.token.slice(4));

    await admin.revokeToken(revoked.name);
    await db.apiToken.update({ where: { id: expired.id }, data: { expiresAt: new Date(Date.now() - 1000) } });
    for (const token of [revoked, expired]) await expect(me(token)).rejects.toMatchObject(refusal('not-signed-in'));
  });

  test('a session expires', async () => {
    const { session } = await as(ADMIN);
    await (await database()).session.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
    await expect(session.me()).rejects.toMatchObject(refusal('not-signed-in'));
  });
});

test('behind a TLS proxy, cookies are secure, and failed sign-ins are limited for each real address', async () => {
  const port = await freePort();
  const server = await startBareServer({
    env: { BATCHYARD_PORT: `${port}` },
    config: { publicUrl: 'https://batch.example', proxies: 1 },
  });
  onTestFinished(() => server.stop());
  const [, code] = await server.process.printed(/https:\/\/batch\.example\/setup#(\w+)\n/);
  const post = (path: string, body: object, forwardedFor: string) =>
    fetch(`http://127.0.0.1:${port}/api/v1${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { origin: 'https://batch.example', 'x-forwarded-for': forwardedFor },
    });

  const { headers } = await post('/sign-in/setup', { ...ADMIN, code }, '192.0.2.1');
  expect(headers.get('set-cookie')).toMatch(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/);
  expect(headers.get('strict-transport-security')).toBeTruthy();

  // What comes before the proxy's own entry is made up by the caller.
  const guesses = Array.from({ length: 12 }, (_, n) =>
    post('/sign-in', { ...ADMIN, password: 'guess' }, `198.51.100.${n}, 192.0.2.2`),
  );
  expect((await Promise.all(guesses)).map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await post('/sign-in', ADMIN, '192.0.2.2')).status).toBe(429);
  expect((await post('/sign-in', ADMIN, '192.0.2.1')).status).toBe(204);
});

test.each([
  [['staff'], { role: 'viewer', jobs: null }],
  ['bosses', { role: 'admin', jobs: null }],
  [['staff', 'sales', 'stock'], { role: 'operator', jobs: ['a', 'b'] }],
  [['sales', 'ops'], { role: 'operator', jobs: null }],
  [['constructor', 'Staff'], null],
  [undefined, null],
])('the groups %j grant %j', (held, grant) => {
  const groups = {
    staff: 'viewer',
    ops: 'operator',
    bosses: 'admin',
    sales: { role: 'operator', jobs: ['a'] },
    stock: { role: 'operator', jobs: ['b'] },
  };
  expect(grantOfGroups({ groups, groupsClaim: 'teams' }, { teams: held })).toEqual(grant);
});

test.each([
  ['/executions?job=a', '/executions?job=a'],
  ['https://elsewhere.example/x', '/x'],
  ['//elsewhere.example', '/'],
  ['/.//elsewhere.example', '/elsewhere.example'],
  ['x:/\t\\elsewhere.example', '/elsewhere.example'],
  [null, '/'],
])('after sign-in, %j leads to %j on this site', (wanted, path) => {
  expect(nextPage(wanted)).toBe(path);
});
