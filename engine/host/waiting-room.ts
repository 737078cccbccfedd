import { explainWait, limitInTheWay, NOBODY, nextInLine } from '../repository/recording/waiting.ts';
import type { JobExecution, Repository } from '../repository/repository.ts';
import { isRefusal } from '../views/refusal.ts';
import { OWNER } from './owner.ts';

/** Trying again costs a runner, and a job's file or an input seldom appears within seconds. */
const AFTER_REFUSAL_MS = 5_000;

export interface WaitingRoomParts {
  repository: Repository;
  maxConcurrentRuns: number;
  /** Names this host in a reason. */
  name: string;
  /** Whether this host would start a run that belongs to nobody, and has room for it. */
  takes(run: JobExecution): boolean;
  /** Gives whether it has started. */
  start(run: JobExecution): Promise<boolean>;
}

/** Gives a chore that starts the waiting runs whose turn it is. Of several hosts that try, the repository admits one. */
export function waitingRoom({
  repository,
  maxConcurrentRuns,
  name,
  takes,
  start,
}: WaitingRoomParts): () => Promise<void> {
  const refused = new Set<number>();

  const tryToStart = async (run: JobExecution): Promise<boolean> => {
    if (refused.has(run.id) || !(run.owner === OWNER || (run.owner === NOBODY && takes(run)))) return false;
    const limit = await limitInTheWay(repository.db, run, maxConcurrentRuns);
    if (limit) return explainWait(repository, run, limit).then(() => false);
    try {
      return await start(run);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.body.code === 'unavailable') return false;
      refused.add(run.id);
      setTimeout(() => refused.delete(run.id), AFTER_REFUSAL_MS).unref();
      return explainWait(repository, run, `${name} cannot take it: ${error.message}`).then(() => false);
    }
  };

  return async () => {
    for (let started = true; started; ) {
      started = false;
      for (const run of await nextInLine(repository)) started = (await tryToStart(run)) || started;
    }
  };
}
