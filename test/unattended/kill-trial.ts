import { setTimeout as sleep } from 'node:timers/promises';
import { firstFiring } from '../../engine/operate/schedules/schedules.ts';
import type { Repository } from '../../engine/repository/repository.ts';
import { addSchedule, fieldsOf } from '../../engine/repository/unattended/schedules.ts';
import { CronRule } from '../../engine/views/schedule.ts';

const SECONDS = 5;

/** Schedules the job `slot` once for each of `seconds` seconds from `start`, which must all lie in one minute. */
export async function scheduleSlot(repository: Repository, name: string, start: number, seconds = 1): Promise<void> {
  const [year, month, day, hour, minute, second = 0] = new Date(start).toISOString().split(/\D/).map(Number);
  const cron = `${second}-${second + seconds - 1} ${minute} ${hour} ${day} ${month} ? ${year}`;
  const rule = { kind: 'cron' as const, ...CronRule.parse({ cron, overlap: 'allow', missed: 'all' }) };
  const fields = fieldsOf(
    { name, rule, parameters: { slot: `${name} {{time}}` } },
    firstFiring(rule, new Date(start - 1)),
  );
  await addSchedule(repository, { ...fields, job: 'slot', createdBy: 'trial', createdAt: new Date() });
}

/** Waits until no schedule has a firing left, recorded or not, and no run is going. */
export async function untilAllHaveRun({ db }: Repository): Promise<void> {
  const left = async (): Promise<number> =>
    (await db.schedule.count({ where: { nextAt: { not: null } } })) ||
    (await db.firing.count({ where: { outcome: 'waiting' } })) ||
    (await db.jobExecution.count({ where: { endedAt: null } }));
  while ((await left()) > 0) await sleep(500);
}

/** Lets `firings` fall due within five seconds, and calls `kill` while they are being launched, after `share` of them. */
export async function killTrial(repository: Repository, firings: number, share: number, kill: () => Promise<unknown>) {
  const { db } = repository;
  let start = Math.ceil(Date.now() / 1000) * 1000 + 1000;
  while (new Date(start).getUTCSeconds() > 60 - SECONDS) start += 1000;
  for (let number = 0; number < firings / SECONDS; number++)
    await scheduleSlot(repository, `s${number}`, start, SECONDS);
  while ((await db.jobExecution.count()) < Math.max(1, share * firings)) await sleep(20);
  await kill();
  const killedAfter = await db.jobExecution.count();
  await untilAllHaveRun(repository);
  return {
    killedAfter,
    firings: await db.firing.count(),
    started: await db.firing.count({ where: { outcome: 'started' } }),
    instances: await db.jobInstance.count(),
    executions: await db.jobExecution.count(),
    died: await db.jobExecution.count({ where: { status: 'FAILED' } }),
  };
}
