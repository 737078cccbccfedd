import { randomUUID } from 'node:crypto';
import { AuditStore } from '../repository/access/audit-store.ts';
import { TokenStore } from '../repository/access/token-store.ts';
import { UserStore } from '../repository/access/user-store.ts';
import type { Repository } from '../repository/repository.ts';
import {
  type Grant,
  GrantRequest,
  PasswordRequest,
  type Token,
  TokenRequest,
  type User,
  UserRequest,
} from '../views/access.ts';
import { checkRequest } from '../views/check.ts';
import { Refusal } from '../views/refusal.ts';
import { describeGrant } from '../views/roles.ts';
import { hashOf, randomCode } from './codes.ts';
import type { Administration } from './contracts.ts';
import type { Trail } from './trail.ts';

const DAY_MS = 24 * 3600_000;

function grantIn({ role, jobs = null }: Pick<UserRequest, 'role' | 'jobs'>): Grant {
  if (role !== 'admin' || jobs === null) return { role, jobs };
  const message = 'An admin cannot be limited to some jobs, since an admin can change any role.';
  throw new Refusal('invalid-request', message, { fields: { jobs: message } });
}

async function passwordOf({ password }: PasswordRequest): Promise<{ hash: string; made: string | null }> {
  const { hashPassword } = await import('better-auth/crypto');
  const chosen = password ?? randomCode(10).replace(/.{5}(?!$)/g, '$&-');
  return { hash: await hashPassword(chosen), made: password ? null : chosen };
}

/** Users, tokens and the audit trail. Each change is recorded in the name of the trail's actor. */
export function administration(repository: Repository, trail: Trail): Administration {
  const users = new UserStore(repository);
  const tokens = new TokenStore(repository);

  async function find(key: string): Promise<User> {
    const user = await users.find(key);
    if (user) return user;
    throw new Refusal('not-found', `There is no user ${key}.`);
  }

  async function findLocal(key: string, what: string): Promise<User> {
    const user = await find(key);
    if (user.method === 'password') return user;
    throw new Refusal('conflict', `${user.email} signs in through the identity provider, which decides the ${what}.`);
  }

  return {
    users: async () => ({ items: await users.list(), next: null }),
    tokens: async () => ({ items: await tokens.list(), next: null }),
    audit: (query) => new AuditStore(repository).list(query),

    async addUser(given) {
      const request = checkRequest(UserRequest, given, 'user');
      const grant = grantIn(request);
      const { hash, made } = await passwordOf(request);
      const detail = `${request.email} as ${describeGrant(grant)}`;
      return {
        ...(await trail.around('add-user', { detail }, () => users.add(request.email, grant, hash))),
        password: made,
      };
    },

    async changeUser(key, given) {
      const grant = grantIn(checkRequest(GrantRequest, given, 'role'));
      const user = await findLocal(key, 'role');
      const detail = `${user.email} from ${describeGrant(user)} to ${describeGrant(grant)}`;
      return trail.around('change-user', { detail }, () => users.setGrant(user, grant));
    },

    async resetPassword(key, given = {}) {
      const user = await findLocal(key, 'password');
      const { hash, made } = await passwordOf(checkRequest(PasswordRequest, given, 'request'));
      await trail.around('set-password', { detail: user.email }, () => users.setPassword(user, hash));
      return { ...user, password: made };
    },

    async removeUser(key) {
      const user = await find(key);
      await trail.around('remove-user', { detail: user.email }, () => users.remove(user));
    },

    async createToken(given) {
      const { name, days = 90, ...request } = checkRequest(TokenRequest, given, 'token');
      const id = randomUUID();
      const token: Token = {
        id,
        name: name ?? `${request.role}-${id.slice(0, 8)}`,
        ...grantIn(request),
        createdBy: trail.actor.name,
        createdAt: new Date().toISOString(),
        expiresAt: new Date(Date.now() + days * DAY_MS).toISOString(),
        lastUsedAt: null,
      };
      const secret = `byt_${randomCode(24)}`;
      const detail = `${token.name} as ${describeGrant(token)}, until ${token.expiresAt.slice(0, 10)}`;
      await trail.around('create-token', { detail }, () => tokens.add(token, hashOf(secret)));
      return { ...token, token: secret };
    },

    async revokeToken(key) {
      // The key is never repeated, in case it is the token itself.
      async function remove(): Promise<Token> {
        const token = await tokens.remove(key);
        if (token) return token;
        throw new Refusal('not-found', 'There is no token with that name or id.');
      }
      await trail.around('revoke-token', {}, remove, ({ name }) => ({ detail: name }));
    },
  };
}
