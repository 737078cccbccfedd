import type { ScheduleParts } from '../../operate/schedules/draft.ts';
import { Vault } from '../../operate/vault.ts';
import type { Engine } from '../engine.ts';
import { type Repeater, repeat } from '../repeat.ts';
import { recordDueFirings } from './clock.ts';
import { Dispatcher } from './dispatcher.ts';
import { FileWatch } from './file-watch.ts';
import { scheduleSync } from './sync.ts';

const CLOCK_MS = 500;
const FILES_MS = 1_000;
const SYNC_MS = 3_000;

export function schedulePartsOf({ repository, registry, standing, settings }: Engine): ScheduleParts {
  return { repository, registry, operator: standing, vault: new Vault(settings.secret) };
}

export function startDispatcher(engine: Engine, onError: (error: unknown) => void, only?: number): Dispatcher {
  return new Dispatcher(schedulePartsOf(engine), { claimMs: engine.settings.leaseSeconds * 1000, onError, only });
}

/** Records firings as they fall due, and starts their runs. Every server does so: there is no leader. */
export function startScheduler(engine: Engine, onError: (error: unknown) => void): Repeater {
  const { repository, registry } = engine;
  const dispatcher = startDispatcher(engine, onError);
  const sync = scheduleSync(repository, registry);
  const files = new FileWatch(repository);
  let isSynced = false;
  let upSince: number | undefined;
  let alarm: NodeJS.Timeout | undefined;

  async function tick(): Promise<void> {
    const now = (await repository.now()).getTime();
    upSince ??= now;
    // A schedule that has just been changed in its file must not fire by the old rule.
    if (!isSynced) return;
    const start = performance.now();
    const waitMs = await recordDueFirings(repository, { now, upSince }, CLOCK_MS);
    dispatcher.wake();
    clearTimeout(alarm);
    if (waitMs !== null) alarm = setTimeout(clock.wake, start + waitMs + 1 - performance.now()).unref();
  }

  const clock = repeat(CLOCK_MS, tick, onError);
  const syncing = repeat(
    SYNC_MS,
    () =>
      sync().finally(() => {
        isSynced = true;
      }),
    onError,
  );
  const watching = repeat(FILES_MS, async () => isSynced && files.look(), onError);
  clock.wake();
  syncing.wake();
  return {
    wake: () => dispatcher.wake(),
    async stop() {
      await Promise.all([clock.stop(), syncing.stop(), watching.stop(), dispatcher.stop()]);
    },
  };
}
