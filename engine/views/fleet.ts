import { z } from 'zod';
import { Count, Time } from './common.ts';
import { Execution } from './execution.ts';

export const Worker = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(['ready', 'draining', 'lost']).describe('A lost worker has stopped giving signs of life'),
  concurrency: Count.describe('How many executions it takes at once, and how many partitions or slices of chunks'),
  busy: Count.describe('The partitions and slices that it had in hand when it was last seen'),
  startedAt: Time,
  seenAt: Time,
  work: z
    .array(z.object({ executionId: Count, job: z.string(), partition: z.string().nullable() }))
    .describe('The executions and partitions that it is running'),
});
export type Worker = z.infer<typeof Worker>;

export const Fleet = z.object({
  workers: z.array(Worker),
  running: Count.describe('Executions that count towards the limit'),
  maxConcurrentRuns: Count,
  waitingCount: Count,
  waiting: z.array(Execution).describe('The first 100, oldest first'),
});
export type Fleet = z.infer<typeof Fleet>;
