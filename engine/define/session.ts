import type { Log } from './log.ts';

/** What the engine tells a reader or a writer about the attempt that it serves. */
export interface IoSession {
  /** A UUID for this pass of the step. Restarts inherit it. */
  readonly checkpointId: string;
  /** Rises with every attempt at the instance, and whenever a partition moves to another worker. */
  readonly attempt: number;
  /** Set while skipped records are replayed. A file writer then writes to a sibling of its path. */
  readonly replayId: number | undefined;
  /** The operator has said that input which changed before the checkpoint may be resumed all the same. */
  readonly acceptChangedInput: boolean;
  /** Set for a preview, which must leave nothing behind, and is never resumed. */
  readonly preview?: boolean;
  readonly log: Log;
  /** Aborts when the run is asked to stop, or runs out of time. */
  readonly signal: AbortSignal;
  /** Holds a name, such as an output path, until the step ends. Throws if another live step or partition holds it. */
  lock(resource: string): Promise<void>;
}
