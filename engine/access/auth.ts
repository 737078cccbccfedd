import type { Auth, BetterAuthOptions } from 'better-auth';
import { betterAuth } from 'better-auth/minimal';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { API_ROOT } from '../client/routes.ts';
import type { Config, Oidc } from '../config/config.ts';
import { authAdapter } from '../repository/access/auth-adapter.ts';
import { columnsOf } from '../repository/access/grant.ts';
import { UserStore } from '../repository/access/user-store.ts';
import type { Repository } from '../repository/repository.ts';
import { keyedHash } from './codes.ts';
import { grantOfGroups } from './groups.ts';

export const PROVIDER = 'oidc';

export interface AuthSettings extends Pick<Config, 'oidc' | 'sessionHours'> {
  url: string;
  secret: string;
  log: { warn(message: string, fields?: Record<string, unknown>): void };
}

function oidcPlugin(oidc: Oidc): ReturnType<typeof genericOAuth> {
  const { issuer, clientId, clientSecret, scopes } = oidc;
  const provider = {
    providerId: PROVIDER,
    discoveryUrl: `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    scopes,
    requireIdTokenVerification: true,
    disableProviderLogout: true,
    // So that each sign-in sets the role anew.
    overrideUserInfo: true,
    mapProfileToUser(claims: Record<string, unknown>): Record<string, string> {
      const grant = grantOfGroups(oidc, claims);
      return grant ? { ...columnsOf(grant) } : {};
    },
  };
  return genericOAuth({ config: [provider] });
}

/** better-auth, which checks passwords, keeps sessions and speaks OIDC. None of its own routes is served. */
export function createAuth(repository: Repository, { url, secret, oidc, sessionHours, log }: AuthSettings): Auth {
  const withoutTokens = async (): Promise<{ data: object }> => ({
    data: { accessToken: null, refreshToken: null, idToken: null },
  });
  const options: BetterAuthOptions = {
    baseURL: url,
    basePath: `${API_ROOT}/sign-in`,
    secret: keyedHash(secret, 'sign-in'),
    database: authAdapter(repository),
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { expiresIn: sessionHours * 3600, disableSessionRefresh: true },
    // An address that the provider vouches for never opens an account that has a password.
    account: { accountLinking: { enabled: false } },
    user: {
      additionalFields: { role: { type: 'string', required: false }, jobs: { type: 'string', required: false } },
      async validateUserInfo({ source }) {
        const claims = source.oauth?.profile ?? {};
        if (oidc && grantOfGroups(oidc, claims)) return;
        await new UserStore(repository).signOutIdentity(PROVIDER, String(claims.sub));
        log.warn('Someone in none of the configured groups tried to sign in', { email: claims.email });
        return { error: 'no_role' };
      },
    },
    databaseHooks: { account: { create: { before: withoutTokens }, update: { before: withoutTokens } } },
    plugins: oidc ? [oidcPlugin(oidc)] : [],
    onAPIError: { errorURL: '/sign-in' },
    advanced: {
      // Browsers share cookies between the ports of one host.
      cookiePrefix: `batchyard-${keyedHash(secret, 'cookie').slice(0, 8)}`,
      useSecureCookies: url.startsWith('https:'),
    },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_, message) => log.warn(`Sign-in: ${message}`) },
  };
  return betterAuth(options);
}
