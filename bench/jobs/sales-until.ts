import { csvReader, csvWriter, defineJob, z } from 'batchyard';
import { clean, FileToFile, Order } from './shared/sales.ts';

export default defineJob({
  name: 'sales-until',
  parameters: FileToFile.extend({ last: z.int().meta({ identifying: false }) }),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process((order, { parameters }) => {
        if (order.order_id > parameters.last) throw new Error('This attempt ends here, to be restarted.');
        return clean(order);
      })
      .write(({ parameters }) => csvWriter(parameters.output)),
  ],
});
