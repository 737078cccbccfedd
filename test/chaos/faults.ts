import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Execution } from '../../engine/views/execution.ts';
import { signalRunner } from '../support/host-process.ts';
import type { Run } from './run.ts';
import type { Place, Trial } from './trial.ts';

export interface Fault {
  weight: number;
  fits?(trial: Trial): boolean;
  /** Gives whether it took place. */
  inject(trial: Trial, run: Run): Promise<boolean>;
  /** A fault that must end a run counts only if the run's history shows that it did. */
  shows?(execution: Execution): boolean;
}

const died = ({ failure }: Execution) => failure?.kind === 'died';
/** A successor cannot get at a SQLite target for as long as a frozen run holds its lock. */
const CLAIM_PATIENCE_MS = 2_500;

async function killRunner(run: Run, signal: NodeJS.Signals): Promise<boolean> {
  const hit = signalRunner(run.runnerPid, signal);
  await run.ended;
  return hit;
}

function holdsLock(repositoryUrl: string): boolean {
  if (!repositoryUrl.startsWith('sqlite:')) return false;
  const db = new Database(repositoryUrl.slice('sqlite:'.length), { timeout: 0 });
  try {
    return !db.exec('BEGIN IMMEDIATE');
  } catch {
    return true;
  } finally {
    db.close();
  }
}

/** The runner wakes before its host, which would kill it, so that it has every chance to do harm. */
async function freezeUntilReplaced(trial: Trial, run: Run, runnerToo: boolean): Promise<boolean> {
  const { host, runnerPid } = run;
  host.child.kill('SIGSTOP');
  if (runnerToo) signalRunner(runnerPid, 'SIGSTOP');
  await sleep(20);
  // A host that froze while writing to a SQLite repository can have no successor until it wakes.
  const replaceable = !holdsLock(trial.repository.url);
  try {
    const successor = replaceable ? await trial.launch('on a new host') : undefined;
    await successor?.reaches('begun');
    const early = trial.random.below(3) === 0;
    await Promise.race([successor?.reaches('moving'), sleep(early ? trial.random.below(150) : CLAIM_PATIENCE_MS)]);
    return successor !== undefined;
  } finally {
    signalRunner(runnerPid, 'SIGCONT');
    await sleep(trial.random.below(200));
    host.child.kill('SIGCONT');
    if (replaceable) trial.retire(run);
  }
}

function stop(force: boolean): Fault {
  return {
    weight: force ? 3 : 6,
    shows: ({ status }) => status === 'STOPPED',
    async inject(_, { host, id, ended }) {
      const asked = await host.operator.stop(id, { force }).catch(() => undefined);
      if (asked) await ended;
      return asked !== undefined;
    },
  };
}

function connectionFaults(name: 'target' | 'repository', weight: number): Record<string, Fault> {
  const fault = (share: number, inject: (place: Required<Place>, trial: Trial, run: Run) => Promise<boolean>) => ({
    weight: weight * share,
    fits: (trial: Trial) => trial[name].server !== undefined,
    inject: (trial: Trial, run: Run) => inject(trial[name] as Required<Place>, trial, run),
  });
  return {
    [`cut ${name}`]: fault(2, async ({ proxy }) => proxy.cut() > 0),
    [`cut ${name} in COMMIT`]: fault(4, ({ proxy }, { random }) =>
      proxy.cutAtCommit(random.pick(['lost', 'unanswered', 'late']), AbortSignal.timeout(1_000)),
    ),
    [`restart ${name}`]: fault(1, ({ server }, { random }, run) =>
      server.alone(async () => {
        if (!run.live) return false;
        await random.pick([server.restart, server.crash])();
        return true;
      }),
    ),
  };
}

export const FAULTS: Record<string, Fault> = {
  'kill runner': { weight: 10, shows: died, inject: (_, run) => killRunner(run, 'SIGKILL') },
  'kill host': {
    weight: 6,
    shows: died,
    async inject(_, run) {
      await run.host.kill();
      await run.ended;
      return true;
    },
  },
  'freeze runner': { weight: 2, shows: died, inject: (_, run) => killRunner(run, 'SIGSTOP') },
  'freeze host, replace, wake': {
    weight: 2,
    shows: died,
    inject: (trial, run) => freezeUntilReplaced(trial, run, false),
  },
  'freeze both, replace, wake': {
    weight: 5,
    shows: died,
    inject: (trial, run) => freezeUntilReplaced(trial, run, true),
  },
  stop: stop(false),
  'force stop': stop(true),
  ...connectionFaults('target', 5),
  ...connectionFaults('repository', 3),
};
