import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../config/package.ts';

export interface Migration {
  name: string;
  sql: string;
}

export interface AppliedMigration {
  migration_name: string;
  checksum: string;
}

export const SELECT_APPLIED = 'SELECT migration_name, checksum FROM _prisma_migrations';

export function migrationsFolder(provider: string): string {
  return join(packageRoot, 'prisma/migrations', provider);
}

export function readMigrations(provider: string): Migration[] {
  const folder = migrationsFolder(provider);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}

/** Those that are yet to be applied. Refuses a database that this release's migrations did not make. */
export function pendingMigrations(known: Migration[], applied: AppliedMigration[]): Migration[] {
  const checksums = new Map(known.map((migration) => [migration.name, checksumOf(migration)]));
  const stranger = applied.find((row) => checksums.get(row.migration_name) !== row.checksum)?.migration_name;
  if (stranger === undefined) return known.filter(({ name }) => !applied.some((row) => row.migration_name === name));

  if (checksums.has(stranger)) {
    throw new Error(`its migration ${stranger} differs from this release's. Use the build that made it, or a new one.`);
  }
  if (applied.some((row) => checksums.has(row.migration_name))) {
    throw new Error(`a newer release of Batchyard has upgraded it (migration ${stranger}). Upgrade this one too.`);
  }
  throw new Error(`it holds another application's migration, ${stranger}. Give Batchyard a database of its own.`);
}

/** One script that applies the migrations and records them in Prisma's own ledger. */
export function migrationScript(pending: Migration[], timeType: 'DATETIME' | 'TIMESTAMPTZ'): string {
  const ledger = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${timeType},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${timeType},
    started_at ${timeType} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  );`;
  const steps = pending.map(
    (migration) => `${migration.sql}
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
    VALUES ('${randomUUID()}', '${checksumOf(migration)}', '${migration.name}', CURRENT_TIMESTAMP, 1);`,
  );
  return [ledger, ...steps].join('\n');
}
