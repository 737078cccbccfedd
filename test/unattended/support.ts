import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { Config } from '../../engine/config/config.ts';
import type { JobDefinition } from '../../engine/define/job.ts';
import { openEngine } from '../../engine/host/engine.ts';
import { schedulePartsOf } from '../../engine/host/schedules/scheduler.ts';
import { createSchedules } from '../../engine/operate/schedules/schedules.ts';
import { startUnattended } from '../../engine/server/unattended.ts';
import { freshRepositoryUrl, type RepositoryKind, scratchFolder } from '../support/repositories.ts';

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 45_000, interval: 50 });
}

/** An engine in this process. `start` makes it act as a server does, and gives the way to stop that. */
export async function openSite(jobs: JobDefinition[], kind: RepositoryKind = 'sqlite') {
  const folder = scratchFolder();
  const engine = await openEngine({ jobs, data: join(folder, 'data'), databaseUrl: await freshRepositoryUrl(kind) });
  const schedules = createSchedules(schedulePartsOf(engine), 'ann');
  const errors: unknown[] = [];
  const stops: (() => Promise<void>)[] = [];
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    await engine.close();
    expect(errors).toEqual([]);
  });
  const site = {
    ...engine,
    folder,
    schedules,
    start(config = {}) {
      const options = { ...Config.parse(config), url: 'https://batch.example', onError: (error) => errors.push(error) };
      const unattended = startUnattended(engine, options);
      stops.push(unattended.stop);
      return unattended;
    },
    async run(job: string, parameters = {}, next = false) {
      return engine.operator.waitForEnd((await engine.operator.launch(job, { parameters, next })).id);
    },
    /** The job's newest schedule, once a server has read it. */
    scheduleOf: (job: string) =>
      eventually(async () => {
        const [schedule] = (await schedules.list({ job })).items;
        expect(schedule).toBeDefined();
        return schedule;
      }),
    /** Oldest first. */
    async firings(job: string) {
      const { id } = await site.scheduleOf(job);
      return (await schedules.firings(job, id, { limit: 200 })).items.reverse();
    },
    /** Waits until the job's firings have come to this: a run's status, or the outcome where nothing ran. */
    async settled(job: string, outcomes: string[]) {
      return eventually(async () => {
        const firings = await site.firings(job);
        expect(firings.map((it) => (it.outcome === 'started' ? it.execution?.status : it.outcome))).toEqual(outcomes);
        return firings;
      });
    },
  };
  return site;
}

/** Holds up whoever waits at it, until it is opened or their run is stopped. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const wait = (signal: AbortSignal) =>
    Promise.race([opened, new Promise((resolve) => signal.addEventListener('abort', resolve))]).then(() => {});
  return { open, wait };
}
