import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { ROOT } from './schema.ts';

export async function generateClient(schemaPath: string): Promise<void> {
  await promisify(execFile)(
    process.execPath,
    [createRequire(import.meta.url).resolve('prisma/build/index.js'), 'generate', '--schema', schemaPath],
    // Prisma would download a schema engine that `generate` never runs, so any program can stand in for it.
    { cwd: ROOT, env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1', ...process.env } },
  );
}
