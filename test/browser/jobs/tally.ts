import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'tally',
  description: 'Reads as many records as it is told to',
  parameters: z.object({ name: z.string(), upTo: z.int() }),
  steps: (step) => [
    step
      .chunk('read')
      .read(({ parameters }) => Array.from({ length: parameters.upTo }, (_, index) => index))
      .writeChunk(() => {}),
  ],
});
