import { csvReader, defineJob, sqlWriter } from 'batchyard';
import { cleanUntil, FileToTable, Order, UNTIL } from './shared/sales.ts';

export default defineJob({
  name: 'table-until',
  parameters: FileToTable.extend(UNTIL),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process((order, { parameters }) => cleanUntil(order, parameters.last))
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'sales' })),
  ],
});
