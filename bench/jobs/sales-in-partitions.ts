import { csvReader, defineJob, sqlWriter } from 'batchyard';
import { clean, FileToTable, Order } from './shared/sales.ts';

export default defineJob({
  name: 'sales-in-partitions',
  parameters: FileToTable,
  steps: (step) => [
    step
      .chunk('load', { partition: 2 })
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process(clean)
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'sales' })),
  ],
});
