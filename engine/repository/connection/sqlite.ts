import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { PrismaClient } from '../generated/sqlite/client.ts';
import type { Connection } from '../repository.ts';
import { cannotOpen } from './errors.ts';
import {
  type AppliedMigration,
  type Migration,
  migrationScript,
  pendingMigrations,
  readMigrations,
  SELECT_APPLIED,
} from './migrations.ts';
import { sqliteAdapter, whenFree } from './sqlite-adapter.ts';

/** Another process may be building an index over a long history. */
const MIGRATION_WAIT_MS = 10 * 60_000;

export async function connectSqlite(location: string): Promise<Connection> {
  const path = resolve(location);
  try {
    if (location === ':memory:') throw new Error('it must be a file, so that runs can be restarted');
    mkdirSync(dirname(path), { recursive: true });
    await migrateSqlite(path, readMigrations('sqlite'));
  } catch (error) {
    throw cannotOpen(path, error);
  }
  // Only the processes of one machine can share the file, so that machine's clock is the database's.
  return { Client: PrismaClient, adapter: sqliteAdapter(path), now: async () => new Date() };
}

export async function migrateSqlite(path: string, migrations: Migration[]): Promise<void> {
  const db = new Database(path, { timeout: 0 });
  const pending = (): Migration[] => pendingMigrations(migrations, appliedIn(db));
  const apply = db.transaction(() => {
    db.exec(migrationScript(pending(), 'DATETIME'));
    const [orphan] = db.pragma('foreign_key_check') as { table: string }[];
    if (orphan) throw new Error(`the upgrade was undone, since it would break a reference in ${orphan.table}`);
  });
  try {
    await whenFree(() => {
      const behind = pending().length > 0;
      db.pragma('journal_mode = WAL');
      if (!behind) return;
      db.pragma('synchronous = FULL');
      // Inside a transaction this pragma does nothing, and rebuilding a table would then delete its child rows.
      db.pragma('foreign_keys = OFF');
      apply.immediate();
    }, Date.now() + MIGRATION_WAIT_MS);
  } finally {
    db.close();
  }
}

function appliedIn(db: Database.Database): AppliedMigration[] {
  const hasLedger = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = '_prisma_migrations'").get();
  return hasLedger ? db.prepare<[], AppliedMigration>(SELECT_APPLIED).all() : [];
}
