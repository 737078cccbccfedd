import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'slot',
  parameters: z.object({ slot: z.string() }),
  steps: (step) => [
    step.tasklet('work', ({ parameters, log }) => {
      log.info(`Slot ${parameters.slot}`);
      if (parameters.slot.startsWith('failing')) throw new Error('It fails on purpose');
    }),
  ],
});
