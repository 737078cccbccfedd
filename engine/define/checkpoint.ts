import type { Counters } from '../views/common.ts';
import { FatalError } from './errors.ts';
import type { PlannedPartition } from './partition.ts';
import { load, save } from './saved.ts';

/** All that a restart needs to go on with a step, as of one commit. This is a stored format. */
export interface Checkpoint {
  /** The step execution that committed it, and that execution's counters. */
  stepId: number;
  counters: Counters;
  /** Input records consumed, and records skipped, over all attempts. */
  records: number;
  skips: number;
  /** `finished`: all is written, and only publishing is left. `done`: nothing is left. */
  phase: 'working' | 'finished' | 'done';
  /** Positions. */
  reader?: unknown;
  writer?: unknown;
  /** Set if the reader has something to discard. */
  readerHolds?: true;
  /** Of the last batch. */
  lagSeconds?: number | undefined;
  state: Record<string, unknown>;
  context: Record<string, unknown>;
  /** Set by job code in place of COMPLETED. */
  exitCode?: string;
  files?: string[];
  /** Of a partitioned step. */
  plan?: PlannedPartition[];
}

/**
 * Opens each checkpoint's text, and stands for all that it points to: positions, drafts and staged rows. No migration
 * of the repository reaches those, and a target keeps them when the repository goes back to a backup.
 */
const FORMAT = '1:';

export function saveCheckpoint(checkpoint: Checkpoint): string {
  return FORMAT + save(checkpoint, 'the checkpoint');
}

export function loadCheckpoint(text: string): Checkpoint {
  if (text.startsWith(FORMAT)) return load(text.slice(FORMAT.length));
  throw new FatalError("A newer release of Batchyard wrote this step's checkpoint. Upgrade this one, then restart.");
}

export const NO_COUNTS: Readonly<Counters> = {
  readCount: 0,
  writeCount: 0,
  filterCount: 0,
  commitCount: 0,
  rollbackCount: 0,
  readSkipCount: 0,
  processSkipCount: 0,
  writeSkipCount: 0,
};

export const COUNTER_NAMES = Object.keys(NO_COUNTS) as (keyof Counters)[];

/** Also turns the repository's bigints into numbers, and leaves out every other field. */
export function sumCounters(parts: Iterable<Record<keyof Counters, number | bigint>>): Counters {
  const sum = { ...NO_COUNTS };
  for (const part of parts) for (const name of COUNTER_NAMES) sum[name] += Number(part[name]);
  return sum;
}
