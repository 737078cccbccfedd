import { csvReader, defineJob, globReader, sqlWriter, z } from 'batchyard';
import { clean, Order } from './shared/sales.ts';

export default defineJob({
  name: 'sales-from-files',
  parameters: z.object({ input: z.string(), url: z.string() }),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => globReader(`${parameters.input}/*.csv`, (path) => csvReader(path, { schema: Order })))
      .process(clean)
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'sales' })),
  ],
});
