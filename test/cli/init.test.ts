import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';

test('init writes the job that the manual shows, keeps secrets out of git, and replaces nothing', async () => {
  const folder = scratchFolder();
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  writeFileSync(join(folder, '.gitignore'), '.env\r\nbuild');
  writeFileSync(join(folder, 'batchyard.config.ts'), 'export default {};');

  for (const verb of ['Wrote', 'Kept ']) {
    expect((await runCli(folder, ['init'])).stdout).toContain(`${verb}   jobs/import-contacts.ts`);
    expect(read('.gitignore')).toBe('.env\r\nbuild\n.batchyard/\n');
    expect(read('batchyard.config.ts')).toBe('export default {};');
  }
  const manual = readFileSync(join(import.meta.dirname, '../../docs/first-job.md'), 'utf8');
  for (const name of ['jobs/import-contacts.ts', 'data/contacts.csv']) expect(manual).toContain(read(name));
});
