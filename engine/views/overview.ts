import { z } from 'zod';
import { Count, Time } from './common.ts';
import { Execution } from './execution.ts';

export const Overview = z.object({
  failures: z
    .array(z.object({ job: z.string(), cause: z.string(), count: Count, newest: Execution }))
    .describe('Instances whose newest attempt failed, grouped by job and cause, newest first'),
  running: z.array(Execution),
  waiting: z.array(Execution).describe('The newest of the runs that wait for their turn or for a worker'),
  waitingCount: Count,
  stopped: z.array(Execution).describe('The newest of the stopped runs that wait for a restart'),
  outcomes: z
    .array(z.object({ hour: Time, completed: Count, failed: Count, stopped: Count }))
    .describe('The hours of the last 14 days in which a run ended'),
  brokenJobs: z.array(z.object({ name: z.string(), problem: z.string() })),
});
export type Overview = z.infer<typeof Overview>;
