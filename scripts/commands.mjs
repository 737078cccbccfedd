import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

process.env.NEXT_TELEMETRY_DISABLED = '1';
process.env.CHECKPOINT_DISABLE = '1'; // Prisma's telemetry

/**
 * The command line of an installed package's program.
 * @param {string} name @param {string} program @returns {string[]}
 */
export function bin(name, program = name) {
  const folder = join(root, 'node_modules', name);
  const { bin: programs } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [process.execPath, join(folder, programs[program] ?? programs)];
}

/** The npm that started this script, so that no shell is needed to find it. */
export const npm = process.env.npm_execpath?.endsWith('npm-cli.js')
  ? [process.execPath, process.env.npm_execpath]
  : ['npm'];

/**
 * Runs a command in the project's folder, and tells whether it succeeded.
 * @param {string[]} command @param {import('node:child_process').SpawnOptions} options @returns {Promise<boolean>}
 */
export async function succeeds([program = '', ...args], options = {}) {
  const [code] = await once(spawn(program, args, { cwd: root, stdio: 'inherit', ...options }), 'exit');
  return code === 0;
}

/**
 * Like `succeeds`, but shows the output only of a command that fails. That also keeps the stdout of `npm pack` clean.
 * @param {string[]} command @param {Record<string, string | undefined>} variables @returns {Promise<boolean>}
 */
export async function quietly([program = '', ...args], variables = {}) {
  const child = spawn(program, args, { cwd: root, env: { ...process.env, ...variables } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const [code] = await once(child, 'close');
  if (code !== 0) console.error(output);
  return code === 0;
}
