import { randomUUID } from 'node:crypto';
import type { Grant, User } from '../../views/access.ts';
import { Refusal } from '../../views/refusal.ts';
import { isUniqueViolation, type Prisma, type Repository, type TransactionClient } from '../repository.ts';
import { columnsOf, grantOf } from './grant.ts';

/** better-auth's name for a password account. */
const PASSWORD = 'credential';
const SETUP = 'first-admin';
const include = { accounts: { select: { providerId: true } } } as const;

function userOf(row: Prisma.UserGetPayload<{ include: typeof include }>): User {
  return {
    id: row.id,
    email: row.email,
    ...grantOf(row),
    method: row.accounts.some(({ providerId }) => providerId === PASSWORD) ? 'password' : 'oidc',
    createdAt: row.createdAt.toISOString(),
    lastSignInAt: row.lastSignInAt?.toISOString() ?? null,
  };
}

async function insert(db: TransactionClient, email: string, grant: Grant, passwordHash: string): Promise<User> {
  const id = randomUUID();
  const times = { createdAt: new Date(), updatedAt: new Date() };
  const account = { id: randomUUID(), providerId: PASSWORD, accountId: id, password: passwordHash, ...times };
  const person = { id, name: email, email: email.toLowerCase(), emailVerified: false, ...columnsOf(grant), ...times };
  try {
    return userOf(await db.user.create({ data: { ...person, accounts: { create: account } }, include }));
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal('conflict', `There is already a user ${person.email}.`, { fields: { email: 'Is taken' } });
  }
}

/** Locks the admins' rows, so that two admins cannot remove each other at once. */
async function keepAnotherAdmin(db: TransactionClient, { id, email, role }: User): Promise<void> {
  if (role !== 'admin') return;
  await db.user.updateMany({ where: { role }, data: { role } });
  if ((await db.user.count({ where: { role, id: { not: id } } })) > 0) return;
  throw new Refusal('conflict', `${email} is the only admin. Make someone else an admin first.`);
}

export class UserStore {
  readonly #repository: Repository;

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  async list(): Promise<User[]> {
    return (await this.#repository.db.user.findMany({ include, orderBy: { email: 'asc' } })).map(userOf);
  }

  async find(key: string): Promise<User | null> {
    const where = key.includes('@') ? { email: key.toLowerCase() } : { id: key };
    const row = await this.#repository.db.user.findUnique({ where, include });
    return row && userOf(row);
  }

  async hasAdmin(): Promise<boolean> {
    return (await this.#repository.db.user.count({ where: { role: 'admin' } })) > 0;
  }

  add(email: string, grant: Grant, passwordHash: string): Promise<User> {
    return insert(this.#repository.db, email, grant, passwordHash);
  }

  setGrant(user: User, grant: Grant): Promise<User> {
    return this.#repository.transaction(async (db) => {
      if (grant.role !== 'admin') await keepAnotherAdmin(db, user);
      return userOf(await db.user.update({ where: { id: user.id }, data: columnsOf(grant), include }));
    });
  }

  setPassword({ id: userId }: User, password: string): Promise<void> {
    return this.#repository.transaction(async (db) => {
      await db.account.updateMany({ where: { userId, providerId: PASSWORD }, data: { password } });
      await db.session.deleteMany({ where: { userId } });
    });
  }

  remove(user: User): Promise<void> {
    return this.#repository.transaction(async (db) => {
      await keepAnotherAdmin(db, user);
      await db.user.deleteMany({ where: { id: user.id } });
    });
  }

  async noteSignIn(id: string): Promise<void> {
    const { db } = this.#repository;
    await db.user.updateMany({ where: { id }, data: { lastSignInAt: new Date() } });
    await db.session.deleteMany({ where: { userId: id, expiresAt: { lt: new Date() } } });
  }

  /** Ends the sessions of whoever has this identity at the provider. */
  async signOutIdentity(providerId: string, accountId: string): Promise<void> {
    await this.#repository.db.session.deleteMany({
      where: { user: { accounts: { some: { providerId, accountId } } } },
    });
  }

  async addSetupCode(hash: string, expiresAt: Date): Promise<void> {
    const times = { createdAt: new Date(), updatedAt: new Date(), expiresAt };
    await this.#repository.db.verification.create({ data: { id: hash, identifier: SETUP, value: hash, ...times } });
  }

  /** Null if the code is not good, or there is an admin by now. */
  addFirstAdmin(codeHash: string, email: string, passwordHash: string): Promise<User | null> {
    return this.#repository.transaction(async (db) => {
      const code = { id: codeHash, identifier: SETUP, expiresAt: { gt: new Date() } };
      if ((await db.verification.count({ where: code })) === 0) return null;
      // Of two who come at once, the second waits here and finds nothing left.
      const { count } = await db.verification.deleteMany({ where: { identifier: SETUP } });
      if (count === 0 || (await db.user.count({ where: { role: 'admin' } })) > 0) return null;
      return insert(db, email, { role: 'admin', jobs: null }, passwordHash);
    });
  }
}
