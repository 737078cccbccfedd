// Generates a Prisma client for each database. It needs no network.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { generateClient } from './generate-client.ts';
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
  await generateClient(pending);
  renameSync(pending, generated);
}

mkdirSync(OUTPUT, { recursive: true });
await Promise.all(PROVIDERS.map(generate));
