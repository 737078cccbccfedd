import type { Counters, Status } from '../views/common.ts';
import type { Guarantee, Sample, TimeSplit } from '../views/execution.ts';
import type { ErrorLink, Failure, Phase, RecordPlace } from '../views/failure.ts';
import type { StepKind } from '../views/job.ts';
import type { Assignment, AttemptOptions, EarlierStep, PreparedLaunch, Turn } from './assignment.ts';
import type { PartitionOrder, RemotePartition } from './partition.ts';
import type { Slice, SliceResult } from './slice.ts';

export interface StepStart {
  ordinal: number;
  name: string;
  kind: StepKind;
  pass: number;
  checkpointId: string;
  /** The step execution whose checkpoint it takes over. */
  resumes: number | null;
  /** The flow and the job context as they stand. */
  turns: Turn[];
  context: string;
}

/** What a target's checkpoint row said when it was claimed. */
export interface ClaimReport {
  seq: number;
  checkpoint: string | null;
  guarantee: Guarantee;
  /** The checkpoint commits in the target, and the repository's copy may lag. */
  inTarget: boolean;
}

export interface StepReport {
  seq: number;
  checkpoint: string | null;
  counters: Counters;
  /** Whether the committed work would be there twice after a start from the top. */
  leavesWork: boolean;
  resumesAt: string | null;
  progress: number | null;
  recordsPerSecond: number | null;
  secondsLeft: number | null;
  time: TimeSplit;
  samples: Sample[];
}

export interface Outcome {
  status: Extract<Status, 'COMPLETED' | 'STOPPED' | 'FAILED'>;
  exitCode: string;
  failure: Failure | null;
}

export interface StepEnd extends Outcome {
  /** Null if the step never learned where it stood. */
  report: StepReport | null;
  provisional: boolean;
  files: string[];
  /** The job context, once the step has completed. */
  context: string | null;
}

export interface ExecutionEnd extends Outcome {
  turns: Turn[];
  notices: string[];
}

export interface StartedPartition {
  id: number;
  earlier: EarlierStep | undefined;
}

/** The newest execution of a partition. */
export interface PartitionState extends EarlierStep {
  managerId: number;
  failure: Failure | null;
}

export interface PartitionsReport extends Pick<StepReport, 'samples' | 'recordsPerSecond' | 'secondsLeft'> {
  count: number;
  /** In earlier attempts. */
  completed: number;
}

/** Over the partitions of one step execution. */
export interface PartitionSums {
  counters: Counters;
  time: TimeSplit;
  progress: number;
}

export interface LockHolder {
  /** The step whose end frees the lock. */
  stepId: number;
  checkpointId: string;
}

export interface SkipEntry extends RecordPlace {
  phase: Phase;
  message: string;
  errors: ErrorLink[];
  record: string;
}

/** Partitions share their step's skip limit. */
export interface SharedSkipLimit {
  managerId: number;
  /** The most that may be stored for the step's partitions already. */
  mostBefore: number;
  /** These do not count. */
  excused: NonNullable<AttemptOptions['skipRecords']>;
}

export interface ReplayRecord extends RecordPlace {
  id: number;
  record: string;
}

/**
 * What a runner asks of the repository, through its host. Each call is safe to repeat, waits out an outage, and throws
 * `OwnershipLostError` once the execution has been given up for dead.
 */
export interface Journal {
  startExecution(executionId: number): Promise<void>;
  endExecution(executionId: number, end: ExecutionEnd): Promise<void>;
  startStep(executionId: number, start: StepStart): Promise<number>;
  /** Corrects the earlier attempts from the claim. Gives the sum of their counters. */
  settleClaim(executionId: number, stepId: number, claim: ClaimReport): Promise<Counters>;
  reportStep(executionId: number, stepId: number, report: StepReport): Promise<void>;
  endStep(executionId: number, stepId: number, end: StepEnd): Promise<void>;
  /** Gives null if the partition has an outcome already, or its step is ending. */
  startPartition(executionId: number, order: PartitionOrder): Promise<StartedPartition | null>;
  /** Adds the partitions up on their step's row. */
  reportPartitions(executionId: number, stepId: number, report: PartitionsReport): Promise<PartitionSums>;
  partitionStates(executionId: number, stepId: number): Promise<PartitionState[]>;
  /** Has a worker run the partition, and another if that one is lost. Returns once it has an outcome, or is recalled. */
  sendPartition(executionId: number, order: RemotePartition, waitSeconds: number): Promise<void>;
  /** Asks the step's partitions on workers to stop, and waits until none is running. */
  recallPartitions(executionId: number, stepId: number): Promise<void>;
  /** `slots` says how many slices the workers can take at once. */
  sendSlice(
    executionId: number,
    stepId: number,
    slice: Slice,
    waitSeconds: number,
  ): Promise<{ result: SliceResult; slots: number }>;
  confirmLease(executionId: number, stepId: number): Promise<void>;
  /** Replaces what is stored for commit number `seq`. Gives how many are over the limit, and then stores none. */
  storeSkips(
    executionId: number,
    stepId: number,
    seq: number,
    skips: SkipEntry[],
    limit?: SharedSkipLimit,
  ): Promise<number>;
  lock(executionId: number, resource: string, holder: LockHolder): Promise<void>;
  /** The records that this replay has reserved, from after the given id. */
  replayRecords(executionId: number, afterId: number, limit: number): Promise<ReplayRecord[]>;
  /** Launches or resumes a job step's child, or gives the exit code with which it has already completed. */
  launchChild(executionId: number, stepId: number, launch: PreparedLaunch): Promise<Assignment | { exitCode: string }>;
  /** Has the runner killed if the limit is not lifted, with `null`, soon after it runs out. */
  setDeadline(executionId: number, step: string | null, seconds: number | null): Promise<void>;
}
