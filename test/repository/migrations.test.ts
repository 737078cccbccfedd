import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readMigrations } from '../../engine/repository/connection/migrations.ts';
import { migrateSqlite } from '../../engine/repository/connection/sqlite.ts';
import { openRepository } from '../../engine/repository/repository.ts';
import { schemaFor } from '../../scripts/prisma/schema.ts';
import { missingSql } from '../../scripts/prisma/schema-engine.ts';
import { freshPostgres, queryPostgres } from '../support/postgres.ts';
import { freshRepositoryUrl, openForTest, repositoryKinds, scratchFolder } from '../support/repositories.ts';

describe.each(repositoryKinds)('migrations on %s', (kind) => {
  const provider = kind === 'sqlite' ? 'sqlite' : 'postgresql';

  it('match the models, by a check that sees a change and touches no real database', async () => {
    const serverUrl = kind === 'postgres' ? await freshPostgres() : undefined;
    const comparison = { provider, migrations: readMigrations(provider), schema: schemaFor(provider), serverUrl };
    expect(await missingSql(comparison)).toBeNull();

    const schema = comparison.schema.replace('model JobInstance {', '$&\n  colour String?');
    expect(await missingSql({ ...comparison, schema })).toMatch(/ALTER TABLE "job_instance" ADD COLUMN +"colour"/);
    if (serverUrl)
      expect(await queryPostgres(serverUrl, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  it.each([
    [
      "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')",
      /a newer release of Batchyard has upgraded it \(migration 9999_future\)/,
    ],
    ["UPDATE _prisma_migrations SET checksum = 'x'", /migration 0001_initial differs/],
    ["UPDATE _prisma_migrations SET migration_name = '20250101_shop'", /another application's migration/],
  ])('refuse a repository that they did not make: %s', async (change, message) => {
    const url = await freshRepositoryUrl(kind);
    await (await openForTest(url)).db.$executeRawUnsafe(change);
    await expect(openRepository(url)).rejects.toThrow(message);
  });
});

describe('an upgrade on SQLite', () => {
  const first = {
    name: '0001_first',
    sql: `CREATE TABLE parent (id INTEGER PRIMARY KEY);
      CREATE TABLE child (parent INTEGER REFERENCES parent ON DELETE CASCADE);
      INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
  };
  /** As Prisma changes a table. */
  const rebuild = (rows) => ({
    name: '0002_rebuild',
    sql: `PRAGMA defer_foreign_keys=ON; PRAGMA foreign_keys=OFF;
      CREATE TABLE new_parent (id INTEGER PRIMARY KEY, name TEXT);
      INSERT INTO new_parent (id) SELECT id FROM parent WHERE ${rows};
      DROP TABLE parent; ALTER TABLE new_parent RENAME TO parent;
      PRAGMA foreign_keys=ON; PRAGMA defer_foreign_keys=OFF;`,
  });

  async function oldDatabase() {
    const path = join(scratchFolder(), 'old.db');
    await migrateSqlite(path, [first]);
    const db = new Database(path);
    onTestFinished(() => void db.close());
    return { path, joined: () => db.prepare('SELECT parent.* FROM child JOIN parent ON id = parent').all() };
  }

  it('keeps the children of a table that it rebuilds', async () => {
    const { path, joined } = await oldDatabase();
    await migrateSqlite(path, [first, rebuild('true')]);
    expect(joined()).toEqual([{ id: 1, name: null }]);
  });

  it('is undone if it would orphan a row', async () => {
    const { path, joined } = await oldDatabase();
    await expect(migrateSqlite(path, [first, rebuild('false')])).rejects.toThrow('break a reference in child');
    expect(joined()).toEqual([{ id: 1 }]);
  });
});
