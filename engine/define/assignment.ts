import type { Counters, Status } from '../views/common.ts';
import type { JobDescription } from '../views/job.ts';
import type { Values } from './scope.ts';

/** A job as its file stands now, with parameters that it has accepted. */
export interface PreparedLaunch {
  job: JobDescription;
  parameters: Values;
  instanceKey: string;
  /** The fingerprint of its file. A job that runs as a step of another has none of its own. */
  code?: string;
}

/** A turn in the flow that the step executions alone do not tell. This is a stored format. */
export interface Turn {
  /** A decision; a failed step that a transition handled; a stop point that was reached. */
  kind: 'decided' | 'handled' | 'stopped';
  step: string;
  /** Counts the arrivals at the step, from 1. */
  visit: number;
  exitCode: string;
  /** Inside splits: each one's name, then the branch's number. */
  branch?: string[];
  /** The same on all the failures that one transition handled. */
  by?: string;
}

/** What the operator asked of an attempt. This is a stored format. */
export interface AttemptOptions {
  acceptChangedInput?: boolean;
  acceptChangedTarget?: boolean;
  /** Records to skip if they fail, whatever the step's own rules say. Later attempts inherit them. */
  skipRecords?: { checkpointId: string; number: number }[];
  /** The instance replays records that this step skipped, and runs nothing else. */
  replayStep?: string;
  /** The `Partition` that skipped them, from `save`. */
  replayPartition?: string;
}

/** The newest execution of one pass of a step in earlier attempts. */
export interface EarlierStep {
  id: number;
  name: string;
  pass: number;
  status: Status;
  exitCode: string;
  /** Summed over the executions that share its checkpoint. */
  counts: Counters;
  checkpointId: string;
  checkpointSeq: number;
  checkpoint: string | null;
  /** Its target may hold commits beyond `checkpointSeq`. */
  inTarget: boolean;
  files: string[];
}

/** Unfinished steps that will never be resumed, and the job context that they had. */
export interface Leftovers {
  /** A partition has its step's name, and its `Partition` from `save`. */
  steps: (EarlierStep & { partition?: string })[];
  context: string | null;
}

/** All that a runner needs to carry out one execution. */
export interface Assignment {
  executionId: number;
  instanceId: number;
  attempt: number;
  parameters: Values;
  options: AttemptOptions;
  context: string | null;
  turns: Turn[];
  earlierSteps: EarlierStep[];
  /** How often each step has started in earlier attempts. */
  starts: Record<string, number>;
  /** Set if the instance was started over. The `undo` step then runs first. */
  startedOver: Leftovers | null;
}
