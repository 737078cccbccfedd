import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeFolder(purpose: string): string {
  return realpathSync(mkdtempSync(join(tmpdir(), `batchyard-${purpose}-`)));
}

/** A runner outlives its killed host by a moment, and may still add a file. Unlike `rmSync`, `rm` then looks again. */
export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 10 });
}
