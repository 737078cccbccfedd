import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal } from '../../engine/views/refusal.ts';
import { cookieHeader, type TestServer } from '../../test/support/server.ts';
import { untilAllHaveRun } from '../../test/unattended/kill-trial.ts';
import type { Trial } from './trials.ts';

const SAMPLES = 20;

type Footprint = Record<'memoryMB' | 'heapMB' | 'openFiles' | 'children', number>;

async function footprintOf({ url, cookies, process: { child } }: TestServer): Promise<Footprint> {
  const read = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  const metrics = await (await fetch(`${url}/api/v1/metrics`, { headers: { cookie: cookieHeader(cookies) } })).text();
  return {
    memoryMB: Math.round(Number(/VmRSS:\s+(\d+)/.exec(read('status'))?.[1]) / 1024),
    heapMB: Math.round(Number(/^nodejs_heap_size_used_bytes (\d+)/m.exec(metrics)?.[1]) / 2 ** 20),
    openFiles: readdirSync(`/proc/${child.pid}/fd`).length,
    children: read(`task/${child.pid}/children`).split(' ').filter(Boolean).length,
  };
}

/** Two runs go at once, through the API, and one in fifty fails. The first three tenths are the warm-up. */
export const soak: Trial = async ({ server, repository }, { count = 10_000 }) => {
  const { operator } = server.client;
  const samples: (Footprint & { runs: number })[] = [];
  let [runs, lostCalls] = [0, 0];

  // The server closes the connections of a driver that has been suspended for long.
  async function again<Result>(call: () => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await call();
      } catch (error) {
        if (tries === 3 || (isRefusal(error) && error.body.code !== 'unavailable')) throw error;
        lostCalls++;
      }
    }
  }

  async function launchUpTo(last: number): Promise<void> {
    while (runs < last) {
      const slot = `${++runs % 50 === 0 ? 'failing' : 'soak'} ${runs}`;
      const { id } = await again(() => operator.launch('slot', { parameters: { slot: `${slot} ${lostCalls}` } }));
      await again(() => operator.waitForEnd(id));
    }
  }

  for (let part = 1; part <= SAMPLES; part++) {
    await Promise.all([1, 2].map(() => launchUpTo((count * part) / SAMPLES)));
    // The last runner exits, and a spare one starts.
    await sleep(3000);
    samples.push({ runs, ...(await again(() => footprintOf(server))) });
    console.error(JSON.stringify(samples.at(-1)));
  }
  await untilAllHaveRun(repository);
  const ended = (status: string): Promise<number> => repository.db.jobExecution.count({ where: { status } });
  const [completed, failed, meantToFail] = [await ended('COMPLETED'), await ended('FAILED'), Math.floor(count / 50)];
  console.table(samples);
  console.table([{ completed, failed, meantToFail, lostCalls }]);

  const [early, late] = [samples.slice(0.3 * SAMPLES, 0.5 * SAMPLES), samples.slice(0.8 * SAMPLES)];
  const grew = (what: keyof Footprint, slack: number): boolean =>
    Math.min(...late.map((sample) => sample[what])) > Math.max(...early.map((sample) => sample[what])) * slack;
  const isFlat = !grew('memoryMB', 1.1) && !grew('heapMB', 1.1) && !grew('openFiles', 1) && !grew('children', 1);
  return isFlat && failed === meantToFail && completed >= count - failed;
};
