// Each morning, yesterday's orders go into one file for each customer. ../batchyard.config.ts says who hears of a failure.
import { csvWriter, defineJob, sqlReader, z } from 'batchyard';

export default defineJob({
  name: 'export-orders',
  description: "Writes a day's orders into a file for each customer",
  parameters: z.object({ day: z.iso.date() }),
  schedule: { cron: '0 6 * * *', timeZone: 'Europe/Berlin', parameters: { day: '{{date - 1 day}}' } },
  steps: (step) => [
    step
      .chunk('export')
      .read(({ parameters }) =>
        sqlReader({
          url: process.env.SHOP_URL,
          query: 'SELECT id, customer, cents FROM orders WHERE day = $1',
          values: [parameters.day],
          key: 'id',
        }),
      )
      // The rows need not be sorted by customer.
      .write(({ parameters }) =>
        csvWriter(`out/${parameters.day}/{key}.csv`, { split: { by: (order) => order.customer } }),
      ),
  ],
});
