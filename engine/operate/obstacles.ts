import type { JobExecution } from '../repository/repository.ts';
import type { Execution } from '../views/execution.ts';
import { Refusal, type RefusalCode } from '../views/refusal.ts';

type Judged = Pick<JobExecution, 'id' | 'job' | 'status' | 'latest' | 'restartable' | 'replayOfId' | 'endedAt'>;
export type Action = Exclude<keyof Execution['obstacles'], 'markFailed'>;
type Objection = [RefusalCode, string] | null;

function whileRunning({ id, endedAt }: Judged): Objection {
  return endedAt === null ? ['already-running', `Execution ${id} is already running.`] : null;
}

function onceSuperseded({ id, latest }: Judged): Objection {
  return latest ? null : ['conflict', `A later attempt has taken over from execution ${id}.`];
}

function onceClosed({ id, status }: Judged): Objection {
  if (status === 'ABANDONED') return ['already-complete', `Execution ${id} was abandoned, which closed its instance.`];
  return status === 'COMPLETED' ? ['already-complete', `Execution ${id} has already completed this instance.`] : null;
}

function ifNotRestartable({ job, restartable }: Judged): Objection {
  return restartable ? null : ['not-restartable', `${job} is not restartable: an instance has one attempt only.`];
}

function onceEnded({ id, status, endedAt }: Judged): Objection {
  return endedAt === null ? null : ['not-running', `Execution ${id} is not running: it is ${status}.`];
}

/** Who may do what, written once: the operator refuses by it, and the console explains its buttons by it. */
const OBJECTIONS: Record<Action, (execution: Judged) => Objection> = {
  stop: (it) =>
    onceEnded(it) ?? (it.status === 'STOPPING' ? ['not-running', `Execution ${it.id} is already stopping.`] : null),
  forceStop: onceEnded,
  restart: (it) => onceSuperseded(it) ?? whileRunning(it) ?? onceClosed(it) ?? ifNotRestartable(it),
  abandon: (it) =>
    onceSuperseded(it) ?? (it.endedAt ? onceClosed(it) : ['conflict', `Execution ${it.id} is running. Stop it first.`]),
  startOver: (it) =>
    onceSuperseded(it) ??
    whileRunning(it) ??
    (it.status === 'ABANDONED' ? onceClosed(it) : null) ??
    ifNotRestartable(it) ??
    (it.replayOfId === null ? null : ['conflict', 'A replay cannot be started over.']),
};

export function refusalOf(action: Action, execution: Judged): Refusal | null {
  const objection = OBJECTIONS[action](execution);
  return objection && new Refusal(...objection, { executionId: execution.id });
}

export function obstaclesOf(execution: Judged): Execution['obstacles'] {
  const obstacle = (action: Action): string | null => OBJECTIONS[action](execution)?.[1] ?? null;
  return {
    stop: obstacle('stop'),
    forceStop: obstacle('forceStop'),
    restart: obstacle('restart'),
    abandon: obstacle('abandon'),
    startOver: obstacle('startOver'),
  };
}
