import { prismaAdapter } from 'better-auth/adapters/prisma';
import type { Repository } from '../repository.ts';

/** The repository, as better-auth takes it. Told of SQLite, it uses only what both databases can do. */
export function authAdapter({ db }: Repository): ReturnType<typeof prismaAdapter> {
  return prismaAdapter(db, { provider: 'sqlite' });
}
