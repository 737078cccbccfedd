import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineJob, REPEAT, z } from 'batchyard';

/** Commits again and again, until a file named `key` appears in the working folder. */
export default defineJob({
  name: 'slow',
  parameters: z.object({ key: z.string() }),
  steps: (step) => [
    step.tasklet('wait', async ({ parameters, state, log }) => {
      if (!state.begun) log.info('Waiting');
      state.begun = true;
      await sleep(30);
      return existsSync(parameters.key) ? undefined : REPEAT;
    }),
  ],
});
