import { z } from 'zod';
import { Count, PageQuery } from './common.ts';
import { StepExecution } from './execution.ts';

export const PartitionQuery = PageQuery.extend({
  only: z.enum(['running', 'failed', 'stragglers']).optional(),
});
export type PartitionQuery = z.infer<typeof PartitionQuery>;

export const PartitionRun = StepExecution.extend({
  straggler: z.boolean().describe('It takes over twice the median time, and over a second more'),
});
export type PartitionRun = z.infer<typeof PartitionRun>;

export const PartitionPage = z.object({
  items: z.array(PartitionRun).describe('In the order in which they began'),
  next: z.string().nullable(),
  summary: z
    .object({
      completed: Count,
      running: Count,
      failed: Count,
      stragglers: Count,
      medianMs: z.number().nullable().describe('Of those that completed, once there are two'),
    })
    .describe('Of all that began in this attempt'),
});
export type PartitionPage = z.infer<typeof PartitionPage>;
