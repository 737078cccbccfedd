import { cell, csvReader, defineJob, sqlWriter, z } from 'batchyard';
import { clean, FileToTable, Order } from './shared/sales.ts';

const Checked = Order.extend({
  customer: cell.text(),
  email: z.email(),
  channel: cell.enum(['web', 'store', 'phone', 'partner']),
  sku: z.string().regex(/^SKU-\d+$/),
  quantity: cell.int({ min: 0, max: 100 }),
  note: z.string().max(200),
});

export default defineJob({
  name: 'sales-checked',
  parameters: FileToTable,
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Checked }))
      .process(clean)
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'sales' })),
  ],
});
