import { load } from './saved.ts';
import type { Values } from './scope.ts';

/** The latest change of one key of the job's context. */
export interface ContextChange {
  /** The step execution that made it. */
  stepId: number;
  /** Of the step whose commits hold it. A change by `afterStep` is in none. */
  checkpointId?: string;
}

/** The job's context as an execution keeps it, by `save`. This is a stored format. */
export interface SavedContext {
  values: Values;
  changes: Map<string, ContextChange>;
}

export function loadContext(text: string | null): SavedContext {
  return text === null ? { values: {}, changes: new Map() } : load(text);
}

/** What a checkpoint gives back to the context: its keys, except those that something else has changed since. */
export function stillCurrent(
  { stepId, context }: { stepId: number; context: Values },
  checkpointId: string,
  changes: SavedContext['changes'],
): Values {
  const isOutdated = (change: ContextChange | undefined): boolean =>
    change !== undefined && change.stepId >= stepId && change.checkpointId !== checkpointId;
  return Object.fromEntries(Object.entries(context).filter(([name]) => !isOutdated(changes.get(name))));
}
