import { cell, csvReader, defineJob, z } from 'batchyard';
import { createClient } from 'batchyard/client';
import { openEngine } from 'batchyard/engine';
import { runJob } from 'batchyard/testing';

// Each expected error would be missing if a type had decayed to `any`.
const job = defineJob({
  name: 'typed',
  parameters: z.object({ input: z.string() }),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: z.object({ id: cell.int() }) }))
      // @ts-expect-error
      .writeChunk((items) => items[0].id.toUpperCase()),
  ],
});

// @ts-expect-error
await runJob(job, { input: 1 });
// @ts-expect-error
await createClient({}).operator.stop('one');
// @ts-expect-error
await (await openEngine()).operator.stop('one');
