// Node loads a few large modules much faster than hundreds of small ones, and every run starts two processes.
import { join } from 'node:path';
import { build } from 'rolldown';
import { globSync } from 'tinyglobby';
import { root } from './commands.mjs';

/** What is imported from outside the engine, and what Node starts as a process or a thread. */
const ENTRIES = [
  '{index,library}.ts',
  '{client,testing}/index.ts',
  'cli/main.ts',
  'host/engine.ts',
  'host/runner/{main,thread,watchdog}.ts',
];

/** Packages of many small files, which every process loads. All others stay outside. */
const INLINED = /^(zod|devalue)(\/|$)/;

const engine = join(root, 'engine');
await build({
  input: Object.fromEntries(globSync(ENTRIES, { cwd: engine }).map((file) => [file.slice(0, -3), join(engine, file)])),
  platform: 'node',
  external: (name) => /^[\w@][^\\]*$/.test(name) && !INLINED.test(name),
  output: { dir: join(root, 'dist'), chunkFileNames: 'chunks/[name].js', keepNames: true },
});
