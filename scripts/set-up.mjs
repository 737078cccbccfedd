// Brings a checkout up to date. It runs before anything is installed, so it imports only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bin, npm, quietly, root, succeeds } from './commands.mjs';

/** @typedef {{ title: string, inputs: string[], output: string, make(): Promise<boolean> }} Stage */

const stamps = join(root, 'node_modules/.cache/batchyard');

/** @returns {Promise<boolean>} */
async function buildSqliteDriver() {
  const opensSqlite = [process.execPath, '-e', "require('better-sqlite3')(':memory:')"];
  if (await succeeds(opensSqlite, { stdio: 'ignore' })) return true;
  console.error('Building the SQLite driver. Where none can be downloaded, compiling takes a minute or two.');
  // Node's own headers save a download, which a machine behind a package mirror cannot make.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include/node/node.h')) && { npm_config_nodedir: prefix };
  const env = { JOBS: 'max', ...headers, ...process.env };
  return (await quietly([...npm, 'rebuild', 'better-sqlite3'], env)) && succeeds(opensSqlite);
}

/** @type {Stage} */
const install = {
  title: 'Installing packages',
  inputs: ['package-lock.json'],
  output: 'node_modules/next',
  make: () => quietly([...npm, 'install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit']),
};

/** @type {Stage} */
const driver = {
  title: 'Checking the SQLite driver',
  inputs: ['package-lock.json'],
  output: 'node_modules/better-sqlite3/build/Release/better_sqlite3.node',
  make: buildSqliteDriver,
};

/** @satisfies {Record<string, Stage>} */
const builds = {
  generate: {
    title: 'Generating the Prisma clients',
    inputs: ['package-lock.json', 'prisma'],
    output: 'engine/repository/generated',
    make: () => quietly([...npm, 'run', '--silent', 'generate']),
  },
  engine: {
    title: 'Compiling the engine',
    inputs: ['package-lock.json', 'tsconfig.json', 'scripts/bundle.mjs', 'engine'],
    output: 'dist/cli/main.js',
    make: () => quietly([...npm, 'run', '--silent', 'build:engine']),
  },
  console: {
    title: 'Building the console',
    inputs: ['package-lock.json', 'next.config.mjs', 'app', 'components', 'lib', 'engine/views', 'engine/client'],
    output: '.next/BUILD_ID',
    make: () => quietly([...bin('next'), 'build'], { NODE_ENV: 'production' }),
  },
};

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesIn(join(path, name)));
}

/** @param {string[]} inputs @returns {string} */
function fingerprint(inputs) {
  // The SQLite driver is built for one major version of Node.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** Passes over a stage whose inputs have not changed. @param {string} name @param {Stage} stage @returns {Promise<boolean>} */
async function update(name, { title, inputs, output, make }) {
  const stamp = join(stamps, name);
  const wanted = fingerprint(inputs);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return true;
  console.error(`${title}…`);
  rmSync(stamp, { force: true });
  if (!(await make())) {
    console.error(`${title} failed. The cause is above.`);
    return false;
  }
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, wanted);
  return true;
}

/** @param {string} last @returns {Promise<boolean>} */
async function buildUpTo(last) {
  for (const [name, stage] of Object.entries(builds)) {
    if (!(await update(name, stage))) return false;
    if (name === last) break;
  }
  return true;
}

/** Installs, and builds up to `last`. Exits if that fails. @param {keyof typeof builds} last @returns {Promise<void>} */
export async function setUp(last = 'console') {
  if (!(await update('install', install))) process.exit(1);
  // SQLite compiles on one core, and no build needs it.
  if ((await Promise.all([update('driver', driver), buildUpTo(last)])).includes(false)) process.exit(1);
}
