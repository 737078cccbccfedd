import { EndingWatch } from './endings.ts';
import type { Engine } from './engine.ts';
import { repeat } from './repeat.ts';
import { fireAfter } from './schedules/after-job.ts';
import { startScheduler } from './schedules/scheduler.ts';

const WATCH_MS = 1_000;

/** All that a server does without being asked. */
export interface Unattended {
  /** Starts nothing more. Call it before the engine closes. */
  stop(): Promise<void>;
}

export function startUnattended(engine: Engine, onError: (error: unknown) => void): Unattended {
  const { repository, explorer } = engine;
  const scheduler = startScheduler(engine, onError);
  const endings = new EndingWatch(repository, 'own', explorer, {
    onEnded: (execution) => fireAfter(repository, execution),
    onRunning: async () => scheduler.wake(),
  });
  const watching = repeat(WATCH_MS, () => endings.look(), onError);
  watching.wake();
  return {
    async stop() {
      await Promise.all([scheduler.stop(), watching.stop()]);
    },
  };
}
