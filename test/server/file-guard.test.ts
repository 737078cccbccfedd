import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FileGuard } from '../../engine/access/file-guard.ts';
import { scratchFolder } from '../support/repositories.ts';

test("an allowed folder does not open the server's own files within it", async () => {
  const folder = scratchFolder();
  const at = (path: string) => join(folder, path);
  const settings = { data: at('data'), jobs: at('jobs'), databaseUrl: `sqlite:${at('history.db')}` };
  const guard = new FileGuard(settings, { inputFolders: [], outputFolders: [folder, '.'] });

  for (const use of ['input', 'output'] as const) {
    expect(await guard.objection(at('report.csv'), use)).toBeNull();
    for (const path of [
      at('data/secret'),
      at('jobs/new.ts'),
      at('history.db'),
      at('history.db-wal'),
      '.env',
      'batchyard.config.ts',
    ]) {
      expect(await guard.objection(path, use), path).not.toBeNull();
    }
  }
});
