import { defineJob } from 'batchyard';

export default defineJob({
  name: 'many-steps',
  steps: (step) => Array.from({ length: 500 }, (_, index) => step.tasklet(`step-${index + 1}`, () => {})),
});
