import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'empty',
  parameters: z.object({ key: z.string().default('none'), count: z.int().optional() }),
  steps: (step) => [step.tasklet('greet', ({ log, parameters }) => log.info(`Hello, ${parameters.key}`))],
});
