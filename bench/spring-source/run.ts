// npm run bench:spring-source -- [--executions 1000000] [--rounds 20] [--database postgres|mariadb]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { createClient } from '../../engine/client/index.ts';
import { startMariaDb } from '../../test/support/mariadb.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { cookieHeader, startServer } from '../../test/support/server.ts';
import { type Timing, timeCalls } from '../history/measure.ts';
import { callsOn } from './calls.ts';
import { analyse, query, seed } from './seed.ts';

const TARGET_MS = 200;
/** Each call then takes up to seconds. */
const ROUNDS_WITHOUT = 1;

const { values } = parseArgs({
  options: {
    executions: { type: 'string', default: '1000000' },
    rounds: { type: 'string', default: '20' },
    database: { type: 'string', default: 'postgres' },
  },
});
const [executions, rounds] = [Number(values.executions), Number(values.rounds)];
if (
  !(executions >= 1000 && executions % 1000 === 0 && rounds >= 1 && ['postgres', 'mariadb'].includes(values.database))
) {
  console.error('--executions takes whole thousands, --rounds 1 or more, and --database postgres or mariadb.');
  process.exit(2);
}

async function measure(url: string): Promise<[Timing[], Timing[]]> {
  const calls = callsOn(executions);
  console.error('Seeding…');
  await seed(url, executions);
  const server = await startServer({ config: { spring: { java: { url, timeZone: 'UTC' } } } });
  try {
    const { explorer, sources } = createClient({
      url: server.url,
      source: 'java',
      headers: { cookie: cookieHeader(server.cookies) },
    });
    console.error('Timing without indexes…');
    await explorer.overview();
    const without = await timeCalls(explorer, calls, ROUNDS_WITHOUT);
    console.error('Making the suggested indexes, and timing with them…');
    for (const statement of (await sources.get('java')).missingIndexes) await query(url, statement);
    await analyse(url);
    await timeCalls(explorer, calls, 1);
    return [await timeCalls(explorer, calls, rounds), without];
  } finally {
    await server.stop();
  }
}

const database = await (values.database === 'postgres'
  ? startPostgres({ fsync: false, settings: { max_wal_size: '8GB' } })
  : startMariaDb({ fsync: false }));
const [indexed, without] = await database.createDatabase().then(measure).finally(database.stop);
console.log(
  `p95 in ms over HTTP: ${executions.toLocaleString('en')} executions, ${values.database}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
console.log('| Page | With the indexes | Without, one call |\n| --- | --: | --: |');
for (const [at, { name, p95 }] of indexed.entries())
  console.log(`| ${name} | ${p95.toFixed(0)} | ${without[at]?.p95.toFixed(0)} |`);
const slow = indexed.filter(({ p95 }) => p95 >= TARGET_MS);
console.log(`\n${slow.length} of ${indexed.length} miss the target of ${TARGET_MS} ms with the indexes.`);
process.exitCode = slow.length > 0 ? 1 : 0;
