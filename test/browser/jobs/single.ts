import { setTimeout } from 'node:timers/promises';
import { defineJob, REPEAT, z } from 'batchyard';

export default defineJob({
  name: 'single',
  description: 'Runs until it is stopped, one run at a time',
  parameters: z.object({ name: z.string() }),
  maxConcurrentRuns: 1,
  steps: (step) => [step.tasklet('idle', () => setTimeout(100, REPEAT))],
});
