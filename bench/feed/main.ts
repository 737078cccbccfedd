import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import pg from 'pg';
import { wholeNumber } from '../../engine/cli/arguments.ts';
import { type CliProcess, startCli } from '../../test/support/cli.ts';
import { startPostgres } from '../../test/support/postgres.ts';

const { changes, probes } = new Command('npm run bench:feed --')
  .description('Times the built-in change-feed job between two databases of one PostgreSQL server.')
  .option('--changes <count>', 'in the backlog', wholeNumber(1000, 100_000_000), 500_000)
  .option('--probes <count>', 'single changes whose delay is measured, 20 a second', wholeNumber(1, 100_000), 200)
  .parse()
  .opts<{ changes: number; probes: number }>();

const rows = Math.ceil(changes / 100) * 25;
const ORDER = `'customer ' || n % 1000, n % 9, 19.99, now()`;
const DIGEST = `SELECT count(*), sum(hashtext(orders::text)) FROM orders`;
/** Transactions of 100 changes in which the kinds take turns: a quarter inserts, half updates, a quarter deletes. */
const BACKLOG = `DO $$ BEGIN FOR n IN 1..${rows} LOOP
  INSERT INTO orders VALUES (${rows} + n, ${ORDER});
  UPDATE orders SET quantity = quantity + 1 WHERE id = ${rows} + (n + 1) / 2;
  UPDATE orders SET price = price + 1 WHERE id = n;
  DELETE FROM orders WHERE id = n;
  IF n % 25 = 0 THEN COMMIT; END IF;
END LOOP; END $$`;

const folder = mkdtempSync(join(tmpdir(), 'batchyard-bench-'));
const server = await startPostgres({ settings: { wal_level: 'logical' } });
const urls = { source: await server.createDatabase(), target: await server.createDatabase() };
const [source, target] = [new pg.Client(urls.source), new pg.Client(urls.target)];
let feed: CliProcess | undefined;
let marks = 0;

/** Commits a row of its own, and gives its id. */
async function mark(): Promise<number> {
  await source.query(`INSERT INTO orders (id) VALUES (${-++marks})`);
  return -marks;
}

async function arrival(id: number, pollMs: number): Promise<number> {
  while ((await target.query('SELECT FROM orders WHERE id = $1', [id])).rowCount === 0) {
    if (feed?.child.exitCode !== null) throw new Error(`The feed has ended:\n${feed?.output()}`);
    await sleep(pollMs);
  }
  return performance.now();
}

function startFeed(): void {
  feed = startCli(folder, ['run', 'change-feed', 'from=source', 'to=target', 'tables=orders']);
}

async function stopFeed(): Promise<void> {
  feed?.child.kill('SIGINT');
  await feed?.ended;
}

const perSecond = (count: number, ms: number): string => Math.round((count / ms) * 1000).toLocaleString('en');

try {
  writeFileSync(join(folder, 'batchyard.config.ts'), `export default ${JSON.stringify({ connections: urls })};`);
  for (const client of [source, target]) {
    await client.connect();
    await client.query(
      'CREATE TABLE orders (id bigint PRIMARY KEY, customer text, quantity int, price numeric(9, 2), at timestamptz)',
    );
  }
  await source.query(`INSERT INTO orders SELECT n, ${ORDER} FROM generate_series(1, ${rows}) n`);
  startFeed();
  const copyBegan = await arrival(1, 10);
  console.log(`Snapshot: ${perSecond(rows, (await arrival(rows, 10)) - copyBegan)} rows a second, ${rows} rows`);

  await arrival(await mark(), 10);
  await stopFeed();
  const first = await mark();
  await source.query('SET synchronous_commit = off');
  await source.query(BACKLOG);
  await source.query('RESET synchronous_commit');
  const last = await mark();
  startFeed();
  const began = await arrival(first, 10);
  console.log(
    `Backlog: ${perSecond(rows * 4, (await arrival(last, 10)) - began)} changes a second, ${rows * 4} changes`,
  );

  const delays: number[] = [];
  while (delays.length < probes) {
    const [sentAt, pause] = [performance.now(), sleep(50)];
    delays.push((await arrival(await mark(), 2)) - sentAt);
    await pause;
  }
  const share = (part: number): string =>
    `${delays.sort((a, b) => a - b)[Math.ceil(part * probes) - 1]?.toFixed(0)} ms`;
  console.log(`Delay under light load: median ${share(0.5)}, 99th percentile ${share(0.99)}, longest ${share(1)}`);

  const [wanted, found] = await Promise.all(
    [source, target].map(async (each) => JSON.stringify((await each.query(DIGEST)).rows)),
  );
  if (wanted !== found) throw new Error(`The target holds ${found}, and the source ${wanted}.`);
  console.log('The target equals the source.');
} finally {
  await stopFeed();
  await Promise.all([source.end(), target.end()]);
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
