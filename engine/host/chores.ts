import { hostname } from 'node:os';
import type { Launcher } from '../operate/launcher.ts';
import type { Repository } from '../repository/repository.ts';
import { restartTheDead } from './auto-restart.ts';
import type { Host } from './host.ts';
import type { WorkerOptions } from './remote/worker.ts';
import { type Repeater, repeat } from './repeat.ts';
import { sweep } from './sweep.ts';
import { waitingRoom } from './waiting-room.ts';

const SWEEP_MS = 1_000;
const WAITING_MS = 250;

interface ChoreParts {
  repository: Repository;
  host: Host;
  launcher: Launcher;
  resident: boolean;
  worker: WorkerOptions | undefined;
  onError(error: unknown): void;
}

/** Ends the runs whose hosts have died, and restarts those that ask for it. Only a resident host does so unasked. */
export function watchForDeaths({ repository, host, launcher, resident, onError }: ChoreParts): Repeater[] {
  const chores = [() => sweep(repository, host.leaseMs), () => restartTheDead(repository, launcher)];
  return resident ? chores.map((chore) => repeat(Math.min(SWEEP_MS, host.leaseMs / 5), chore, onError)) : [];
}

/** Starts the waiting runs that are this host's to take. */
export function startWaitingRuns({ repository, host, launcher, resident, worker, onError }: ChoreParts): Repeater {
  const startNext = waitingRoom({
    repository,
    maxConcurrentRuns: host.maxConcurrentRuns,
    name: worker ? `Worker ${worker.name}` : `The server on ${hostname()}`,
    takes: ({ remote }) => (worker ? remote && host.running.length < worker.concurrency : !remote && resident),
    start: (run) => launcher.startWaiting(run),
  });
  const chore = async (): Promise<void> => {
    // With no server about, a dead run would hold its place for ever.
    if (!resident && host.isHolding) await sweep(repository, host.leaseMs);
    if (resident || host.isHolding) await startNext();
  };
  return repeat(WAITING_MS, chore, onError);
}
