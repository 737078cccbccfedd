import { csvWriter, defineJob, outputFile, sqlReader, z } from 'batchyard';

export default defineJob({
  name: 'table-to-file',
  parameters: z.object({ url: z.string(), output: outputFile() }),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => sqlReader({ url: parameters.url, table: 'sales' }))
      .write(({ parameters }) => csvWriter(parameters.output)),
  ],
});
