import Database from 'better-sqlite3';
import pg from 'pg';
import { readMigrations } from '../../engine/repository/connection/migrations.ts';
import { openRepository } from '../../engine/repository/repository.ts';
import type { Shape } from './shape.ts';
import { seedStatements } from './statements.ts';

const NUMBERED_TABLES = ['job_instance', 'job_execution', 'step_execution', 'skip_group'];

/** Fills a new repository. Its indexes are set aside meanwhile, since building them at the end is far quicker. */
export async function seed(url: string, shape: Shape): Promise<void> {
  const repository = await openRepository(url);
  await repository.close();
  const { dialect } = repository;
  const schema = readMigrations(dialect).map((migration) => migration.sql);
  const indexes = new Map(
    [...schema.join('\n').matchAll(/^CREATE (?:UNIQUE )?INDEX ("\w+").*/gm)].map(([create, name]) => [name, create]),
  );
  const statements = [
    ...[...indexes.keys()].map((name) => `DROP INDEX ${name}`),
    ...seedStatements(dialect, shape),
    ...indexes.values(),
  ];
  if (dialect === 'sqlite') seedSqlite(url.slice('sqlite:'.length), statements);
  else await seedPostgres(url, statements);
}

function seedSqlite(path: string, statements: string[]): void {
  const db = new Database(path).unsafeMode();
  db.exec(
    'PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000',
  );
  for (const statement of statements) db.exec(statement);
  db.close();
}

async function seedPostgres(url: string, statements: string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query("SET session_replication_role = replica; SET maintenance_work_mem = '500MB'");
    for (const statement of statements) await client.query(statement);
    for (const table of NUMBERED_TABLES) await client.query(`SELECT setval('${table}_id_seq', max(id)) FROM ${table}`);
    // As autovacuum would have done over the year.
    await client.query('VACUUM ANALYZE');
    await client.query('CHECKPOINT');
  } finally {
    await client.end();
  }
}
