import { expect, onTestFinished, test } from 'vitest';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { freshPostgres, hasPostgres } from '../support/postgres.ts';
import { startProxy } from '../support/proxy.ts';
import { ADMIN, cookieHeader, startServer } from '../support/server.ts';
import { api } from './fixtures.ts';

test.skipIf(!hasPostgres)('while the repository is away the server says so, and signs no one out', async () => {
  const proxy = await startProxy(await freshPostgres());
  const server = await startServer({ env: { BATCHYARD_DATABASE_URL: proxy.url } });
  onTestFinished(() => server.stop().then(proxy.close));
  const { token } = await server.client.admin.createToken({ role: 'viewer' });
  async function statuses() {
    const replies = {
      health: await api(server, '/health', { headers: {} }),
      ready: await api(server, '/ready', { headers: {} }),
      session: await api(server, '/executions'),
      token: await api(server, '/executions', { headers: { authorization: `Bearer ${token}` } }),
      signIn: await api(server, '/sign-in', { method: 'POST', body: JSON.stringify(ADMIN), headers: {} }),
      page: await fetch(server.url, { headers: { cookie: cookieHeader(server.cookies) }, redirect: 'manual' }),
    };
    return Object.fromEntries(Object.entries(replies).map(([name, { status }]) => [name, status]));
  }

  const unblock = proxy.block();
  expect(await statuses()).toEqual({ health: 200, ready: 503, session: 503, token: 503, signIn: 503, page: 503 });
  unblock();
  expect(await statuses()).toEqual({ health: 200, ready: 200, session: 200, token: 200, signIn: 204, page: 200 });
});

test('an identity provider that is away at the start hinders no password, and is used once it is back', async () => {
  const provider = await startIdentityProvider('http://localhost/unused', {});
  onTestFinished(provider.stop);
  const proxy = await startProxy(provider.settings.issuer);
  const unblock = proxy.block();
  const server = await startServer({ config: { oidc: { ...provider.settings, issuer: proxy.url, groups: {} } } });
  onTestFinished(() => server.stop().then(proxy.close));
  const { oidc } = await (await api(server, '/sign-in')).json();
  const redirect = async () => (await fetch(oidc.url, { redirect: 'manual' })).headers.get('location');

  expect(await redirect()).toBe('/sign-in?error=unreachable');
  unblock();
  expect(await redirect()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/auth\?/);
});
