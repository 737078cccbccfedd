import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { CONFIG_FILE, packageRoot } from '../../config/package.ts';

const FILES = [CONFIG_FILE, 'jobs/import-contacts.ts', 'jobs/tsconfig.json', 'data/contacts.csv'];
/** Each holds secrets. */
const PRIVATE = ['.batchyard/', '.env'];

const NEXT_STEPS = `
Next, either of:
  npx batchyard serve                 serves the console, where you can launch the job
  npx batchyard run import-contacts   runs it here`;

function copyTemplate(file: string): string {
  if (existsSync(file)) return `Kept    ${file}, which exists`;
  cpSync(join(packageRoot, 'templates', file), file);
  return `Wrote   ${file}`;
}

function keepOutOfGit(): string[] {
  const text = existsSync('.gitignore') ? readFileSync('.gitignore', 'utf8') : '';
  const lines = text.split(/\r?\n/);
  const missing = [...(text ? [] : ['node_modules/']), ...PRIVATE].filter((line) => !lines.includes(line));
  if (missing.length === 0) return [];
  appendFileSync('.gitignore', `${lines.at(-1) ? '\n' : ''}${missing.join('\n')}\n`);
  return [`Added   ${missing.join(', ')} to .gitignore`];
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a first job, its sample file and a config into this folder; replaces no file')
    .action(() => console.log([...FILES.map(copyTemplate), ...keepOutOfGit(), NEXT_STEPS].join('\n')));
}
