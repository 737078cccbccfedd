// Generates a Prisma client for each database. It needs no network.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROVIDERS, type Provider, ROOT, schemaFor } from './schema.ts';

const require = createRequire(import.meta.url);
const OUTPUT = join(ROOT, 'engine/repository/generated');

async function generate(provider: Provider): Promise<void> {
  const schema = `// Prisma ${require('prisma/package.json').version}
generator client {
  provider            = "prisma-client"
  output              = "./${provider}"
  moduleFormat        = "esm"
  importFileExtension = "ts"
}

${schemaFor(provider)}`;
  const generated = join(OUTPUT, `${provider}.prisma`);
  if (existsSync(generated) && readFileSync(generated, 'utf8') === schema) return;

  const pending = join(OUTPUT, `${provider}.pending.prisma`);
  writeFileSync(pending, schema);
  await promisify(execFile)(
    process.execPath,
    [require.resolve('prisma/build/index.js'), 'generate', '--schema', pending],
    // Prisma would download a schema engine that `generate` never runs, so any program can stand in for it.
    { cwd: ROOT, env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1', ...process.env } },
  );
  renameSync(pending, generated);
}

mkdirSync(OUTPUT, { recursive: true });
await Promise.all(PROVIDERS.map(generate));
