import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Repository } from '../../engine/repository/repository.ts';
import type { BareServer, TestServer } from '../../test/support/server.ts';
import { killTrial, scheduleSlot, untilAllHaveRun } from '../../test/unattended/kill-trial.ts';

export interface Site {
  repository: Repository;
  server: TestServer;
  addServer(): Promise<BareServer>;
}

/** Each prints its figures, and gives whether it has met its aim. */
export type Trial = (site: Site, size: { count?: number; minutes: number }) => Promise<boolean>;

export const kill: Trial = async ({ repository, server, addServer }, { count = 200 }) => {
  const victim = [server, await addServer(), await addServer()][randomInt(3)] as BareServer;
  const result = await killTrial(repository, count, randomInt(10, 80) / 100, victim.stop);
  console.table([result]);
  return [result.firings, result.started, result.instances, result.executions].every((number) => number === count);
};

/** How late each execution was made, in ascending order. */
async function fire(repository: Repository, count: number, spanMs: number): Promise<number[]> {
  const start = Math.ceil((Date.now() + 5000 + 20 * count) / 1000) * 1000;
  for (let number = 0; number < count; number++)
    await scheduleSlot(repository, `s${number}`, start + Math.floor((number * spanMs) / count / 1000) * 1000);
  await sleep(start + spanMs - Date.now());
  await untilAllHaveRun(repository);
  // A firing is settled with its execution's own time of creation.
  const firings = await repository.db.firing.findMany({ where: { outcome: 'started' } });
  return firings.map(({ dueAt, settledAt }) => Number(settledAt) - Number(dueAt)).sort((a, b) => a - b);
}

export const spread: Trial = async ({ repository }, { count = 1000, minutes }) => {
  const late = await fire(repository, count, minutes * 60_000);
  const [median, p99 = Infinity, max] = [0.5, 0.99, 1].map((share) => late[Math.ceil(share * late.length) - 1]);
  console.table([
    { schedules: count, minutes, started: late.length, 'median ms': median, 'p99 ms': p99, 'max ms': max },
  ]);
  return late.length === count && p99 < 1000;
};

export const burst: Trial = async ({ repository }, { count = 1000 }) => {
  const late = await fire(repository, count, 0);
  const completed = await repository.db.jobExecution.count({ where: { status: 'COMPLETED' } });
  console.table([{ schedules: count, started: late.length, completed, 'last after s': (late.at(-1) ?? 0) / 1000 }]);
  return late.length === count && completed === count;
};
