import { defineJob } from 'batchyard';

export default defineJob({
  name: 'empty',
  steps: (step) => [
    step.tasklet('arrive', ({ context }) => {
      context.arrivedAt = Date.now();
    }),
  ],
});
