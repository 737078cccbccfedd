// Skips nothing: the first bad price fails the run, and an operator mends the file or skips that record.
import { cell, csvReader, DataError, defineJob, inputFile, sqlWriter, z } from 'batchyard';
import { warehouse } from '../places.ts';

const Price = z.object({ sku: cell.text(), name: cell.text(), cost_cents: cell.int(), price_cents: cell.int() });

export default defineJob({
  name: 'update-prices',
  description: "Applies a supplier's price list, and halts at a price that would sell at a loss",
  parameters: z.object({
    supplier: z.enum(['nordwerk', 'alpina', 'kestrel']),
    list: z.int().min(1).describe("The supplier's number for this price list"),
    input: inputFile().default('examples/data/prices.csv').meta({ identifying: false }),
  }),
  steps: (step) => [
    step.sql('prepare', {
      url: warehouse,
      run: `CREATE TABLE IF NOT EXISTS prices (
        supplier varchar(40), sku varchar(40), name text NOT NULL, price_cents int NOT NULL, PRIMARY KEY (supplier, sku))`,
    }),

    step
      .chunk('apply')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Price }))
      .process(({ sku, name, cost_cents, price_cents }, { parameters }) => {
        if (price_cents < cost_cents)
          throw new DataError(`The price of ${price_cents} cents is below the cost of ${cost_cents}`);
        return { supplier: parameters.supplier, sku, name, price_cents };
      })
      .write(() => sqlWriter({ url: warehouse, table: 'prices', mode: 'upsert' })),

    step.tasklet('report', ({ log, steps }) => log.info(`${steps.apply?.counts.writeCount} prices are live`)),
  ],
});
