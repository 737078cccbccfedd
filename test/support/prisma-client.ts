import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { generateClient } from '../../scripts/prisma/generate-client.ts';
import { ROOT } from '../../scripts/prisma/schema.ts';

const require = createRequire(import.meta.url);

const ADAPTERS = {
  sqlite: (url: string): object =>
    new (require('@prisma/adapter-better-sqlite3').PrismaBetterSqlite3)({ url: url.replace('sqlite:', 'file:') }),
  postgresql: (url: string): object => new (require('@prisma/adapter-pg').PrismaPg)({ connectionString: url }),
  mysql: (url: string): object => new (require('@prisma/adapter-mariadb').PrismaMariaDb)(url),
};

/** A client for these models, as a job's author would have one. It is generated once, and kept. */
// biome-ignore lint/suspicious/noExplicitAny: Its types exist only once it has been generated.
export async function prismaClientFor(models: string, url: string): Promise<any> {
  const provider = url.startsWith('sqlite') ? 'sqlite' : url.startsWith('mysql') ? 'mysql' : 'postgresql';
  const schema = `generator client {\nprovider = "prisma-client-js"\noutput = "./client"\n}
    datasource db {\nprovider = "${provider}"\n}\n${models}`;
  const name = createHash('sha256')
    .update(schema + require('prisma/package.json').version)
    .digest('hex');
  const folder = join(ROOT, 'node_modules/.cache/prisma-clients', name);
  if (!existsSync(join(folder, 'done'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'schema.prisma'), schema);
    await generateClient(join(folder, 'schema.prisma'));
    writeFileSync(join(folder, 'done'), '');
  }
  return new (require(join(folder, 'client')).PrismaClient)({ adapter: ADAPTERS[provider](url) });
}
