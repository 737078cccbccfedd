import { writeFileSync } from 'node:fs';
import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'unruly',
  parameters: z.object({ how: z.enum(['loop', 'exit']) }),
  steps: (step) => [
    step.tasklet('misbehave', ({ parameters }) => {
      if (parameters.how === 'exit') process.exit(0);
      writeFileSync('looping', '');
      for (;;);
    }),
  ],
});
