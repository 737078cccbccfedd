import { join } from 'node:path';
import { type AnyStep, type ChunkOptions, cell, csvReader, DataError, type StepBuilder, z } from 'batchyard';
import type { Plan, Row } from './plan.ts';
import { WRITERS } from './writers.ts';

const Input = z.object({ id: cell.int(), amount: cell.int(), note: z.string() });
const neverSet = new Int32Array(new SharedArrayBuffer(4));
let moving = false;

/** Takes about a millisecond a record. It waits without computing, and stays synchronous, so chunks still overlap. */
export function convert(row: Row, { records }: Plan): Row | null {
  if (!moving) console.log(`moving ${process.pid}`);
  moving = true;
  if (row.id === records) console.log('ending');
  if (row.id % 10 === 0) Atomics.wait(neverSet, 0, 0, 10);
  if (row.amount < 0) throw new DataError('The amount is negative.');
  return row.amount === 0 ? null : { ...row, amount: row.amount * 100 };
}

export interface Load {
  part?: number;
  options?: ChunkOptions;
  process?(row: Row, plan: Plan): Row | null | Promise<Row | null>;
}

/** The step that takes one part of the input to the target. */
export function load(step: StepBuilder, plan: Plan, { part = 0, options, process = convert }: Load = {}): AnyStep {
  return step
    .chunk(`load-${part}`, { size: plan.chunkSize, skip: { limit: plan.records }, ...options })
    .read(() => csvReader(join(plan.folder, `in-${part}.csv`), { schema: Input }))
    .process((row) => process(row, plan))
    .write(({ partition }) => WRITERS[plan.writer as keyof typeof WRITERS](plan, `${part}-${partition.index}`));
}
