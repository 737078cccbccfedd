import { randomUUID } from 'node:crypto';
import type { TransactionClient } from './repository.ts';

/** Locks the repository's one row until the transaction ends, and gives its token. */
export async function lockInstallation(db: TransactionClient): Promise<string> {
  const row = await db.installation.upsert({
    where: { id: 1 },
    create: { id: 1, token: randomUUID() },
    update: { id: 1 },
  });
  return row.token;
}
