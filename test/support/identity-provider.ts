import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { clientId: 'batchyard', clientSecret: 'the client secret' };
const LOGIN_FORM =
  '<!doctype html><form method="post"><input name="login" aria-label="Login"><button>Log in</button></form>';

/** A real OpenID Connect provider on loopback. `groups` holds each login's groups, and can be changed. */
export async function startIdentityProvider(redirectUri: string, groups: Record<string, string[]>) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const provider = new Provider(issuer, {
    clients: [{ client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret, redirect_uris: [redirectUri] }],
    jwks: { keys: [key] },
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups'] },
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub, email: `${sub}@example.com`, email_verified: true, groups: groups[sub] }),
    }),
  });

  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return answer(request, response);
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(LOGIN_FORM);
    const accountId = new URLSearchParams(await text(request)).get('login') ?? '';
    const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return { settings: { issuer, ...CLIENT }, stop: () => server.close().closeAllConnections() };
}
