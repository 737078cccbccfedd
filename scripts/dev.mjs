// Next reloads pages and routes in place. A change to the engine is compiled, and restarts the server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { bin, root, succeeds } from './commands.mjs';
import { setUp } from './set-up.mjs';

await setUp('engine');

/** @returns {import('node:child_process').ChildProcess} */
function startServer() {
  const args = ['dist/cli/main.js', 'serve', '--dev', ...process.argv.slice(2)];
  return spawn(process.execPath, args, { cwd: root, stdio: 'inherit' });
}

const [node = '', ...tsc] = bin('typescript', 'tsc');
const compiler = spawn(node, [...tsc, '-p', 'engine', '--watch', '--preserveWatchOutput'], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

// Ctrl-C reaches both children from the terminal.
process.on('SIGINT', () => {});
process.on('SIGTERM', () => {
  compiler.kill();
  server?.kill();
});

for await (const line of createInterface({ input: compiler.stdout })) {
  if (line) console.error(line);
  if (!line.includes('Found 0 errors')) continue;
  if (server?.kill()) await once(server, 'exit');
  await succeeds([node, 'scripts/bundle.mjs']);
  server = startServer();
}
