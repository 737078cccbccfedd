import { setTimeout as sleep } from 'node:timers/promises';
import { durationOf, JOBS, viaCli } from '../harness/batchyard.ts';
import { SETTLE_MS, withFleet } from '../harness/fleet.ts';
import type { Lab } from '../harness/lab.ts';
import type { Measurement } from '../harness/measure.ts';
import { postgresTable } from '../harness/targets.ts';
import type { Trial, Workload } from '../harness/workload.ts';

type Sides = (lab: Lab, parameters: { count: number; url: string }) => Trial['sides'];

function numbers(facts: Omit<Workload, 'prepare'>, sides: Sides): Workload {
  return {
    ...facts,
    async prepare(lab, count) {
      const { address: url, reset, outcome } = await postgresTable(lab, 'numbers', '(id int PRIMARY KEY, result int)');
      return { sides: sides(lab, { count, url }), reset, check: { rows: count, outcome } };
    },
  };
}

/** The job of each side, by the side's name. */
const jobs =
  (named: Record<string, string>): Sides =>
  (lab, parameters) =>
    Object.fromEntries(Object.entries(named).map(([side, job]) => [side, viaCli(lab, job, parameters)]));

async function onWorkers(lab: Lab, workers: number, parameters: { count: number; url: string }): Promise<Measurement> {
  const databaseUrl = await (await lab.postgres()).createDatabase();
  return withFleet(lab, { jobs: JOBS, databaseUrl, workers, concurrency: 1 }, async ({ run }) => {
    // The server and the workers stay up, so what they do only once is left out.
    await run('wait-on-workers', { ...parameters, count: 0 });
    await sleep(SETTLE_MS);
    return { jobMs: durationOf(await run('wait-on-workers', parameters)) };
  });
}

/** One step, with and without an option that scales it. */
export const scale: Workload[] = [
  numbers(
    { name: 'threads', title: 'A processor that computes', records: 60_000, target: '1.7x' },
    jobs({ '`threads: 2`': 'compute-on-threads', 'One thread': 'compute' }),
  ),
  numbers(
    { name: 'concurrency', title: 'A processor that waits 20 ms', records: 2500, rounds: 1, target: '40x' },
    jobs({ '`concurrency: 50`': 'wait-side-by-side', 'In turn': 'wait' }),
  ),
  numbers(
    { name: 'workers', title: '8 partitions that mostly wait', records: 1040, rounds: 1, target: '7x' },
    (lab, parameters) => ({
      '8 workers': () => onWorkers(lab, 8, parameters),
      'One worker': () => onWorkers(lab, 1, parameters),
    }),
  ),
  numbers(
    { name: 'small-partitions', title: 'The cost of a partition', records: 10_000, rounds: 1, target: '20 ms each' },
    jobs({ '1,000 partitions': 'small-partitions', 'No partitions': 'one-partition' }),
  ),
];
