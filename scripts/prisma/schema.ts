import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROVIDERS = ['sqlite', 'postgresql'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The one set of models, as a schema for one database. */
export function schemaFor(provider: Provider): string {
  const folder = join(ROOT, 'prisma/models');
  const models = readdirSync(folder)
    .filter((name) => name.endsWith('.prisma'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
  return [`datasource db {\n  provider = "${provider}"\n}\n`, ...models].join('\n');
}
