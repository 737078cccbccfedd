import type { JobExecution } from '../../repository/repository.ts';
import type { Execution } from '../../views/execution.ts';

/** Why each action cannot be taken on this execution now. */
export function obstaclesOf({ status, endedAt, latest, restartable }: JobExecution): Execution['obstacles'] {
  const ended = endedAt && 'It is not running.';
  const waiting = latest && (status === 'FAILED' || status === 'STOPPED');
  const abandon = waiting ? null : latest ? `It is ${status.toLowerCase()}.` : 'A later attempt has taken its place.';
  const restart = abandon ?? (restartable ? null : 'Its job is not restartable.');
  const stop = ended ?? (status === 'STOPPING' ? 'It is stopping already.' : null);
  return { stop, forceStop: ended, restart, abandon, startOver: restart };
}
