// What a remote chunk, a remote partition and a whole run cost, and in which process. Usage: [postgres | redis]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { queryPostgres, startPostgres } from '../../test/support/postgres.ts';
import { startRedis } from '../../test/support/redis.ts';
import { SETTLE_MS, withFleet } from '../harness/fleet.ts';
import { Lab } from '../harness/lab.ts';
import { postgresTable } from '../harness/targets.ts';
import { processorMs, serverAt } from './processor-time.ts';

const FLEET = { jobs: join(import.meta.dirname, 'jobs'), workers: 2, concurrency: 4 };
const CONNECTIONS = 'SELECT numbackends - 1 AS count FROM pg_stat_database WHERE datname = current_database()';

/** Apart from the target's, so that each has its own processor time. */
const repositoryServer = (): ReturnType<typeof startPostgres> => startPostgres();

async function measureQueue(lab: Lab, kind: string): Promise<void> {
  const { address: url, reset } = await postgresTable(lab, 'numbers', '(id int PRIMARY KEY, result int)');
  const databaseUrl = await (await lab.server(repositoryServer)).createDatabase();
  const queueUrl = kind === 'redis' ? (await lab.server(startRedis)).url : databaseUrl;
  await withFleet(lab, { ...FLEET, databaseUrl, queueUrl }, async ({ run, workerPids }) => {
    const readMeters = (): Record<string, number> => ({
      PostgreSQL: processorMs(serverAt(databaseUrl)),
      ...(kind === 'redis' && { Redis: processorMs(serverAt(queueUrl)) }),
      Server: processorMs(process.pid, [...workerPids, ...[databaseUrl, queueUrl, url].map(serverAt)]),
      Workers: workerPids.reduce((sum, pid) => sum + processorMs(pid), 0),
      Elapsed: performance.now(),
    });
    const table: Record<string, Record<string, number>> = {};
    const measure = async (unit: string, units: number, work: () => Promise<unknown>): Promise<void> => {
      await Promise.all([reset(), sleep(SETTLE_MS)]);
      const before = readMeters();
      await work();
      const each = (name: string, ms: number): number => Number(((ms - Number(before[name])) / units).toPrecision(2));
      table[unit] = Object.fromEntries(Object.entries(readMeters()).map(([name, ms]) => [name, each(name, ms)]));
    };

    // Servers and workers stay up, so what they do only once is left out.
    await reset();
    await run('partitions', { url, count: 50 });
    await measure('An idle second', 3, () => sleep(3000));
    await measure('A chunk of 1,000', 100, () => run('chunks', { url, count: 100_000 }));
    await measure('A partition', 300, () => run('partitions', { url, count: 300 }));
    const [connections] = await queryPostgres(databaseUrl, CONNECTIONS);
    await measure('A second of a running partition', 8 * 8, () => run('at-work', { url, count: 8 * 80 }));
    await measure('A whole run', 6, async () => {
      for (let key = 0; key < 6; key++) await run('whole', { key });
    });
    await sleep(SETTLE_MS);
    const { createdAt, startedAt } = await run('whole', { key: -1 });

    console.log(`\nA server and ${FLEET.workers} workers, with the queue on ${kind}. Processor time, in ms:`);
    console.table(table);
    console.log(`Connections to the repository's database: ${connections?.count}`);
    console.log(
      `From a launch to its start on an idle worker: ${Date.parse(`${startedAt}`) - Date.parse(createdAt)} ms`,
    );
  });
}

const lab = new Lab();
try {
  for (const kind of process.argv[2] ? [process.argv[2]] : ['postgres', 'redis']) await measureQueue(lab, kind);
} finally {
  await lab.close();
}
