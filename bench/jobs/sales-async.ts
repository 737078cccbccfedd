import { csvReader, defineJob, sqlWriter } from 'batchyard';
import { clean, FileToTable, Order } from './shared/sales.ts';

export default defineJob({
  name: 'sales-async',
  parameters: FileToTable,
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process(async (order) => clean(order))
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'sales' })),
  ],
});
