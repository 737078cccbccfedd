import { type Checkpoint, saveCheckpoint, sumCounters } from '../define/checkpoint.ts';
import type { Counters } from '../views/common.ts';
import type { Snapshot } from './memory.ts';
import type { StepRun } from './step-run.ts';

/** A checkpoint that is committed, or about to be. */
export interface Commit {
  seq: number;
  checkpoint: Checkpoint;
  /** The checkpoint as it is stored. Null before a step's first commit. */
  text: string | null;
  memory: Snapshot;
  progress: number | null;
}

export interface Change
  extends Partial<Pick<Checkpoint, 'phase' | 'reader' | 'readerHolds' | 'lagSeconds' | 'writer' | 'files' | 'plan'>> {
  /** These are added. */
  counts?: Partial<Counters>;
  records?: number;
  skips?: number;
  progress?: number | undefined;
  /** The default is the memory as it is now. */
  memory?: Snapshot | undefined;
}

export type NewCommit = Commit & { text: string };

/** The commit that follows `base`. */
export function nextCommit(step: StepRun, base: Commit, change: Change): NewCommit {
  const {
    counts,
    records = 0,
    skips = 0,
    progress = base.progress,
    memory = step.memory.snapshot(),
    ...fields
  } = change;
  const counters = sumCounters([base.checkpoint.counters]);
  for (const [name, count] of Object.entries(counts ?? {})) counters[name as keyof Counters] += count;
  const checkpoint: Checkpoint = {
    ...base.checkpoint,
    ...fields,
    ...step.memory.changesIn(memory),
    ...(step.exitCode !== undefined && { exitCode: step.exitCode }),
    counters,
    records: base.checkpoint.records + records,
    skips: base.checkpoint.skips + skips,
  };
  return { seq: base.seq + 1, checkpoint, text: saveCheckpoint(checkpoint), memory, progress };
}
