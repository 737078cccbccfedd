import { setTimeout } from 'node:timers/promises';
import { defineJob, REPEAT } from 'batchyard';

export default defineJob({
  name: 'far',
  description: 'Waits on a worker until it is stopped',
  remote: true,
  steps: (step) => [step.tasklet('wait', () => setTimeout(100, REPEAT))],
});
