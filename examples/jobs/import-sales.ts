// For a file that takes long enough to watch: node examples/make-sales.mjs 1000000 > examples/data/large.csv
import { cell, csvReader, csvWriter, defineJob, inputFile, sqlWriter, z } from 'batchyard';
import { output, warehouse } from '../places.ts';

const Sale = z.object({
  order_id: cell.bigint(),
  order_date: cell.date(),
  customer: cell.text(),
  email: cell.text(),
  channel: cell.text(),
  sku: cell.text(),
  quantity: cell.int(),
  unit_cents: cell.int(),
  note: z.string(),
});

const Channel = z.object({ channel: z.string(), orders: cell.int(), total_cents: cell.int() });

export default defineJob({
  name: 'import-sales',
  description: 'Cleans a file of orders, loads it into the sales table, and writes the totals of each channel',
  parameters: z.object({
    day: z.iso.date().default('2026-01-01').describe('The day of the delivery. Each day is loaded once'),
    input: inputFile().default('examples/data/sales.csv').meta({ identifying: false }),
  }),
  context: z.object({ channels: z.array(Channel).default([]) }),
  steps: (step) => [
    step.sql('prepare', {
      url: warehouse,
      run: `CREATE TABLE IF NOT EXISTS sales (
        order_id bigint PRIMARY KEY, order_date date NOT NULL, customer text NOT NULL, email text NOT NULL,
        channel text NOT NULL, sku text NOT NULL, quantity int NOT NULL,
        total_cents bigint NOT NULL CHECK (total_cents >= 0), note text)`,
    }),

    step
      .chunk('load', { size: 1000, skip: { limit: 100 } })
      .read(({ parameters }) => csvReader(parameters.input, { schema: Sale }))
      .process((sale) => {
        if (sale.quantity === 0) return null;
        return {
          order_id: sale.order_id,
          order_date: sale.order_date,
          customer: sale.customer,
          email: sale.email.replace(/^(.)[^@]*/, '$1***'),
          channel: sale.channel.toLowerCase(),
          sku: sale.sku,
          quantity: sale.quantity,
          total_cents: sale.quantity * sale.unit_cents,
          note: sale.note || null,
        };
      })
      .write(() => sqlWriter({ url: warehouse, table: 'sales' })),

    step.sql('add-up', {
      url: warehouse,
      async run(tx, { context }) {
        const rows = await tx.sql`
          SELECT channel, count(*) AS orders, sum(total_cents) AS total_cents FROM sales GROUP BY channel ORDER BY channel`;
        context.channels = rows.map((row) => Channel.parse(row));
      },
    }),

    step
      .chunk('summarize')
      .read(({ context }) => context.channels)
      .write(({ parameters }) => csvWriter(output(`sales-summary-${parameters.day}.csv`))),
  ],
});
