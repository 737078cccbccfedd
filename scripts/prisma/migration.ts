// `npm run migration -- NAME` adds a migration for each database, from what has changed in the models.
// `npm run migration -- --initial` replaces all migrations by one, which is right only before the first release.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { migrationsFolder, readMigrations } from '../../engine/repository/connection/migrations.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { PROVIDERS, ROOT, schemaFor } from './schema.ts';
import { missingSql } from './schema-engine.ts';

const { values, positionals } = parseArgs({ options: { initial: { type: 'boolean' } }, allowPositionals: true });
const name = values.initial ? 'initial' : positionals[0];
if (!name || !/^\w+$/.test(name)) {
  console.error('Usage: npm run migration -- NAME_IN_ONE_WORD | --initial');
  process.exit(2);
}

for (const provider of PROVIDERS) {
  const migrations = values.initial ? [] : readMigrations(provider);
  const server = provider === 'postgresql' ? await startPostgres({ fsync: false }) : undefined;
  const comparison = { provider, migrations, schema: schemaFor(provider), serverUrl: server?.url };
  const sql = await missingSql(comparison).finally(() => server?.stop());
  if (sql === null) {
    console.log(`${provider}: the migrations already match the models`);
    continue;
  }
  if (values.initial) rmSync(migrationsFolder(provider), { recursive: true, force: true });
  const folder = join(migrationsFolder(provider), `${String(migrations.length + 1).padStart(4, '0')}_${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`${provider}: wrote ${relative(ROOT, folder)}`);
}
