import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'whole',
  remote: true,
  parameters: z.object({ key: z.int() }),
  steps: (step) => [step.tasklet('nothing', () => {})],
});
