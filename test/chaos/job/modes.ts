import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyStep, ChunkOptions, StepBuilder } from 'batchyard';
import { follow } from './feed.ts';
import { convert, load } from './load.ts';
import type { Plan, Row } from './plan.ts';

/** One way to run the load. */
export interface Mode {
  steps(step: StepBuilder, plan: Plan): AnyStep[];
  /** Into how many files the input is divided. The default is 1. */
  parts?: number;
  /** Set if it cannot write to a file. */
  needsDatabase?: boolean;
  /** Runs the built-in `copy-table` in this way, and not the steps. */
  copies?: 'append' | 'replace' | 'incremental';
  /** Two workers take part, and the repository is PostgreSQL. */
  workers?: 'run the job' | 'share the step';
}

async function convertOutOfOrder(row: Row, plan: Plan): Promise<Row | null> {
  if (row.id % 7 === 0) await sleep(row.id % 5);
  return convert(row, plan);
}

function withOptions(options: ChunkOptions, process?: typeof convertOutOfOrder): Mode {
  return { steps: (step, plan) => [load(step, plan, { options, process })] };
}

const bothParts: Mode['steps'] = (step, plan) => [load(step, plan), load(step, plan, { part: 1 })];

const copying = (copies: Mode['copies']): Mode => ({ steps: () => [], needsDatabase: true, copies });

export const MODES: Record<string, Mode> = {
  plain: withOptions({}),
  feed: { needsDatabase: true, steps: (step, plan) => [follow(step, plan)] },
  'two-steps': { parts: 2, steps: bothParts },
  concurrency: withOptions({ concurrency: 8 }, convertOutOfOrder),
  threads: withOptions({ threads: 2 }),
  partitions: withOptions({ partition: { count: 5, atOnce: 3 } }),
  split: { parts: 2, steps: (step, plan) => [step.split('both', bothParts(step, plan))] },
  'copy-append': copying('append'),
  'copy-replace': copying('replace'),
  'copy-incremental': copying('incremental'),
  'remote-job': { ...withOptions({}), workers: 'run the job' },
  'remote-partitions': { ...withOptions({ partition: 5, remote: true }), workers: 'share the step' },
  'remote-chunks': { ...withOptions({ remote: true }), workers: 'share the step' },
};
