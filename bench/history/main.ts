// npm run bench:history -- [--executions 1000000] [--rounds 20] [--only sqlite|postgres] [--calls PATTERN]
// With --calls, only the kinds of call that match are timed, and no pages.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import Database from 'better-sqlite3';
import { startPostgres } from '../../test/support/postgres.ts';
import { startServer } from '../../test/support/server.ts';
import { callsFor } from './calls.ts';
import { slowest, type Timing, timeCalls } from './measure.ts';
import { timePages } from './pages.ts';
import { seed } from './seed.ts';
import { shapeOf } from './shape.ts';

const TARGET_MS = 100;

const { values } = parseArgs({
  options: {
    executions: { type: 'string', default: '1000000' },
    rounds: { type: 'string', default: '20' },
    only: { type: 'string' },
    calls: { type: 'string' },
  },
});
const shape = shapeOf(Number(values.executions), Date.now());
const rounds = Number(values.rounds);
const databases = ['sqlite', 'postgres'].filter((name) => name === (values.only ?? name));
if (!(shape.executions >= 10_000 && shape.executions % 1000 === 0 && rounds >= 1 && databases.length > 0)) {
  console.error('--executions takes whole thousands from 10000, --rounds 1 or more, and --only sqlite or postgres.');
  process.exit(2);
}
const calls = callsFor(shape).filter(({ kind }) => new RegExp(values.calls ?? '').test(kind));
const callColumns = new Map<string, Timing[]>();
const pageColumns = new Map<string, Map<string, number>>();

async function measure(database: string, url: string, folder: string): Promise<void> {
  console.error(`Seeding ${database}…`);
  await seed(url, shape);
  const target = join(folder, 'target.db');
  new Database(target).exec('CREATE TABLE numbers (id INTEGER PRIMARY KEY, text TEXT)').close();
  const server = await startServer({
    jobs: fileURLToPath(new URL('jobs', import.meta.url)),
    env: { BATCHYARD_DATABASE_URL: url, TARGET_URL: `sqlite:${target}` },
  });
  try {
    const { explorer, operator } = server.client;
    console.error(`Timing ${calls.length} calls…`);
    await timeCalls(explorer, calls, 1);
    callColumns.set(`${database}, idle`, await timeCalls(explorer, calls, rounds));

    const { id } = await operator.launch('flat-out');
    callColumns.set(`${database}, job running`, await timeCalls(explorer, calls, rounds));
    const { status, steps, failure } = await explorer.execution(id);
    if (status !== 'STARTED') throw new Error(`The job did not keep running: ${failure?.message}`);
    console.error(`Meanwhile the job read ${steps[0]?.readCount.toLocaleString('en')} records.`);
    await operator.stop(id);
    await operator.waitForEnd(id);

    // The figures of the calls are still worth printing if a page fails.
    try {
      if (values.calls === undefined) pageColumns.set(database, await timePages(server, shape));
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  } finally {
    await server.stop();
  }
}

function printTable(heading: string[], rows: (string | number | undefined)[][]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell)));
  const lines = [heading, heading.map((_, place) => (place === 0 ? '---' : '--:')), ...cells];
  console.log(`\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}

for (const database of databases) {
  const folder = mkdtempSync(join(tmpdir(), 'batchyard-history-'));
  const postgres = database === 'postgres' ? await startPostgres({ settings: { max_wal_size: '8GB' } }) : undefined;
  try {
    await measure(database, postgres?.url ?? `sqlite:${join(folder, 'repository.db')}`, folder);
  } finally {
    await postgres?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(
  `${shape.executions.toLocaleString('en')} executions, ${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`,
);
printTable(
  ['p95 of the slowest call, in ms', 'Calls', ...callColumns.keys()],
  [...new Set(calls.map(({ kind }) => kind))].map((kind) => [
    kind,
    calls.filter((call) => call.kind === kind).length,
    ...[...callColumns.values()].map((timings) => slowest(timings, kind)?.p95),
  ]),
);
const pages = [...pageColumns.values()];
printTable(
  ['Page in Chromium, median ms', ...pageColumns.keys()],
  [...(pages[0]?.keys() ?? [])].map((name) => [name, ...pages.map((medians) => medians.get(name))]),
);
for (const [column, timings] of callColumns) {
  for (const { name, p95 } of timings.filter((timing) => timing.p95 >= TARGET_MS)) {
    console.log(`Over ${TARGET_MS} ms on ${column}: ${name} (${p95.toFixed(0)} ms)`);
    process.exitCode = 1;
  }
}
