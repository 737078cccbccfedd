import type { Counters } from '../views/common.ts';
import type { Awaitable } from './awaitable.ts';
import type { Scope, Values } from './scope.ts';

export const MAX_PARTITIONS = 10_000;

/** The part of a step's input that one copy of the step works on. */
export interface Partition<Value = unknown> {
  readonly name: string;
  /** From 0. */
  readonly index: number;
  readonly count: number;
  /** What the step's `by` function gave for it. */
  readonly value: Value;
}

/** What a step that is not partitioned works on. */
export const WHOLE_INPUT: Partition<undefined> = { name: 'all', index: 0, count: 1, value: undefined };

export interface PartitionOptions<P = Values, C = Values, Value = unknown> {
  /** Into how many parts the reader divides its input: a table by key, a file by bytes, a pattern by file. */
  count?: number;
  /** In place of `count`: one value for each partition, in an array or by name. It is asked once in an instance. */
  by?(scope: Scope<P, C>): Awaitable<readonly Value[] | Readonly<Record<string, Value>>>;
  /** How many run at the same time. The default is 4, or with `remote` as many as the workers take. */
  atOnce?: number;
}

/** What a completed partition leaves for `.reducePartitions`. */
export interface PartitionResult<Value = unknown> extends Partition<Value> {
  /** Its `scope.state`, as of its last commit. */
  state: Values;
  /** Summed over the instance's attempts. */
  counts: Counters;
  files: string[];
}

/** One line of the plan in a partitioned step's checkpoint. This is a stored format. */
export interface PlannedPartition {
  name: string;
  checkpointId: string;
  value?: unknown;
  /** Where its reader begins and ends, if the reader divided the input. */
  position?: unknown;
}

/** All that it takes to run one partition, in the manager's process or in another. Text is from `save`. */
export interface PartitionOrder {
  step: string;
  /** The step execution that it is part of. */
  managerId: number;
  checkpointId: string;
  partition: string;
  position: string;
  /** How many run at once, and so share the step's rate limit. */
  peers: number;
}

export interface RemotePartition extends PartitionOrder {
  /** The scope's `context` and `steps`. */
  surroundings: string;
}
