import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
} from '@prisma/driver-adapter-utils';
import type { DiffTarget, SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';
import type { Migration } from '../../engine/repository/connection/migrations.ts';
import type { Provider } from './schema.ts';

const glue = bindings as unknown as WebAssembly.ModuleImports & {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  SchemaEngine: typeof SchemaEngine;
};
const entry = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm');
const wasm = new WebAssembly.Module(readFileSync(entry.replace(/\.js$/, '_bg.wasm')));
const { exports } = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': glue });
glue.__wbg_set_wasm(exports);
(exports.__wbindgen_start as () => void)();

/** Even where that schema exists, the statement needs a right to the whole database. */
const CREATE_PUBLIC = '-- CreateSchema\nCREATE SCHEMA IF NOT EXISTS "public";';

interface Comparison {
  provider: Provider;
  migrations: Migration[];
  schema: string;
  /** PostgreSQL needs a server. The work is done in scratch databases there, which are dropped afterwards. */
  serverUrl?: string;
}

/** The SQL that takes a database from the migrations to the schema, or null if they agree. */
export async function missingSql({ provider, migrations, schema, serverUrl }: Comparison): Promise<string | null> {
  // SQLite numbers only INTEGER keys by itself, and those have 64 bits.
  const content = provider === 'sqlite' ? schema.replace(/BigInt(?= +@id +@default\(autoincrement)/g, 'Int') : schema;
  const shadows: SqlDriverAdapter[] = [];
  const factory = provider === 'sqlite' ? sqliteFactory() : postgresFactory(serverUrl, shadows);
  const engine = await glue.SchemaEngine.new(
    { datamodels: [['schema.prisma', content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(factory),
  );
  try {
    const { exitCode, stdout } = await engine.diff({
      from: migrations.length === 0 ? { tag: 'empty' } : replayOf(provider, migrations),
      to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : `${stdout?.replace(CREATE_PUBLIC, '').trim()}\n`;
  } finally {
    for (const shadow of shadows) await shadow.dispose();
  }
}

function replayOf(provider: Provider, migrations: Migration[]): DiffTarget {
  return {
    tag: 'migrations',
    baseDir: provider,
    lockfile: { path: 'migration_lock.toml', content: `provider = "${provider}"\n` },
    shadowDbInitScript: '',
    migrationDirectories: migrations.map(({ name, sql }) => ({
      path: name,
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
    })),
  };
}

function sqliteFactory(): SqlMigrationAwareDriverAdapterFactory {
  const stock = new PrismaBetterSqlite3({ url: ':memory:' });
  async function connect(): Promise<SqlDriverAdapter> {
    const adapter = await stock.connect();
    const executeRaw = adapter.executeRaw.bind(adapter);
    // The engine sends a whole migration as one statement.
    adapter.executeRaw = (query) =>
      query.args.length > 0 ? executeRaw(query) : adapter.executeScript(query.sql).then(() => 0);
    return adapter;
  }
  return { provider: 'sqlite', adapterName: stock.adapterName, connect, connectToShadowDb: connect };
}

/** The stock adapter, given a URL, replays migrations into the real database in place of a shadow. */
function postgresFactory(url: string | undefined, shadows: SqlDriverAdapter[]): SqlMigrationAwareDriverAdapterFactory {
  if (!url) throw new Error("Comparing PostgreSQL's migrations needs a server");
  const connectToShadowDb = async (): Promise<SqlDriverAdapter> => {
    const name = `shadow_${crypto.randomUUID().replaceAll('-', '')}`;
    const server = new pg.Client(url);
    await server.connect();
    await server.query(`CREATE DATABASE ${name}`);
    const pool = new pg.Pool({ connectionString: Object.assign(new URL(url), { pathname: name }).href });
    const shadow = await new PrismaPg(withCharAsText(pool)).connect();
    let dropped: Promise<void> | undefined;
    shadow.dispose = () => {
      dropped ??= pool
        .end()
        .then(() => server.query(`DROP DATABASE ${name}`))
        .then(() => server.end());
      return dropped;
    };
    shadows.push(shadow);
    return shadow;
  };
  return { provider: 'postgres', adapterName: '@prisma/adapter-pg', connect: connectToShadowDb, connectToShadowDb };
}

/** The engine reads catalogue columns of the type "char", which the adapter refuses. */
function withCharAsText(pool: pg.Pool): pg.Pool {
  const { CHAR, TEXT } = pg.types.builtins;
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig): Promise<pg.QueryResult> {
      const result = await query(config);
      for (const field of result.fields ?? []) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      return result;
    },
  });
}
