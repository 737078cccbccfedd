import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyStep, StepBuilder } from 'batchyard';
import { convert, load } from './load.ts';
import type { Plan, Row } from './plan.ts';

/** One way to run the load. */
export interface Mode {
  steps(step: StepBuilder, plan: Plan): AnyStep[];
  /** Into how many files the input is divided. The default is 1. */
  parts?: number;
  /** Set if it cannot write to a file. */
  needsDatabase?: boolean;
}

async function convertOutOfOrder(row: Row, plan: Plan): Promise<Row | null> {
  if (row.id % 7 === 0) await sleep(row.id % 5);
  return convert(row, plan);
}

export const MODES: Record<string, Mode> = {
  plain: { steps: (step, plan) => [load(step, plan)] },
  'two-steps': { parts: 2, steps: (step, plan) => [load(step, plan), load(step, plan, { part: 1 })] },
  concurrency: {
    steps: (step, plan) => [load(step, plan, { options: { concurrency: 8 }, process: convertOutOfOrder })],
  },
};
