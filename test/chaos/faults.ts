import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Execution } from '../../engine/views/execution.ts';
import { signalRunner } from '../support/host-process.ts';
import { MODES } from './job/modes.ts';
import type { Run, Runner } from './run.ts';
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
  const hit = signalRunner(run.runner.pid, signal);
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
async function whileFrozen<T>(
  trial: Trial,
  { host, pid }: Runner,
  runnerToo: boolean,
  work: () => Promise<T>,
): Promise<T> {
  host.child.kill('SIGSTOP');
  if (runnerToo) signalRunner(pid, 'SIGSTOP');
  await sleep(20);
  try {
    return await work();
  } finally {
    signalRunner(pid, 'SIGCONT');
    await sleep(200 + trial.random.below(600));
    host.child.kill('SIGCONT');
  }
}

function freezeUntilReplaced(weight: number, runnerToo: boolean): Fault {
  const replace = async (trial: Trial, runner: Runner) => {
    // A host that froze while writing to a SQLite repository can have no successor until it wakes.
    if (holdsLock(trial.repository.url)) return false;
    trial.crew.retire(runner);
    const successor = await trial.launch();
    await successor?.reaches('begun');
    const early = trial.random.below(3) === 0;
    await Promise.race([successor?.reaches('moving'), sleep(early ? trial.random.below(150) : CLAIM_PATIENCE_MS)]);
    return successor !== undefined;
  };
  return {
    weight,
    shows: died,
    inject: (trial, { runner }) => whileFrozen(trial, runner, runnerToo, () => replace(trial, runner)),
  };
}

/** Hits a worker whose runner has been processing this run's records. */
function onWorker(act: (runner: Runner, trial: Trial) => Promise<unknown>): Fault {
  return {
    weight: 12,
    fits: ({ setup }) => MODES[setup.mode]?.workers === 'share the step',
    async inject(trial, { movers }) {
      const alive = movers.filter(({ host, pid }) => trial.crew.isWorker(host) && signalRunner(pid, 0));
      if (alive.length === 0) return false;
      await act(trial.random.pick(alive), trial);
      trial.crew.replenish();
      return true;
    },
  };
}

async function drain({ host }: Runner): Promise<void> {
  await host.close();
  await host.kill();
}

function stop(force: boolean): Fault {
  return {
    weight: force ? 3 : 6,
    shows: ({ status }) => status === 'STOPPED',
    async inject(_, { runner, id, ended }) {
      const asked = await runner.host.operator.stop(id, { force }).catch(() => undefined);
      if (asked) await ended;
      return asked !== undefined;
    },
  };
}

function connectionFaults(name: 'target' | 'repository' | 'source', weight: number): Record<string, Fault> {
  const fault = (share: number, inject: (place: Required<Place>, trial: Trial, run: Run) => Promise<boolean>) => ({
    weight: weight * share,
    fits: (trial: Trial) => trial[name].server !== undefined,
    inject: (trial: Trial, run: Run) => inject(trial[name] as Required<Place>, trial, run),
  });
  return {
    [`cut ${name}`]: fault(2, async ({ proxy }) => proxy.cut() > 0),
    [`cut ${name} in COMMIT`]: fault(4, ({ proxy }, { random }) =>
      proxy.cutAtCommit(random.pick(['lost', 'unanswered', 'late']), { signal: AbortSignal.timeout(1_000) }),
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

/** A feed commits nothing in its source. */
const { 'cut source in COMMIT': _none, ...sourceFaults } = connectionFaults('source', 5);

export const FAULTS: Record<string, Fault> = {
  'kill runner': { weight: 10, shows: died, inject: (_, run) => killRunner(run, 'SIGKILL') },
  'kill host': {
    weight: 6,
    shows: died,
    async inject(_, run) {
      await run.runner.host.kill();
      await run.ended;
      return true;
    },
  },
  'freeze runner': { weight: 2, shows: died, inject: (_, run) => killRunner(run, 'SIGSTOP') },
  'freeze host, replace, wake': freezeUntilReplaced(2, false),
  'freeze both, replace, wake': freezeUntilReplaced(5, true),
  'kill worker': onWorker(({ host }) => host.kill()),
  "kill worker's runner": onWorker(async ({ pid }) => signalRunner(pid, 'SIGKILL')),
  'freeze worker, wake': onWorker((runner, trial) =>
    whileFrozen(trial, runner, trial.random.below(2) === 0, () =>
      sleep(trial.setup.leaseSeconds * (1_000 + trial.random.below(1_500))),
    ),
  ),
  'drain worker': onWorker(drain),
  'crash and empty Redis': {
    weight: 12,
    fits: ({ redis }) => redis !== undefined,
    async inject({ redis }) {
      await redis?.crash();
      return true;
    },
  },
  'drain host': {
    weight: 3,
    shows: ({ status }) => status === 'STOPPED',
    async inject(_, run) {
      await drain(run.runner);
      await run.ended;
      return true;
    },
  },
  stop: stop(false),
  'force stop': stop(true),
  ...connectionFaults('target', 5),
  ...connectionFaults('repository', 3),
  ...sourceFaults,
};
