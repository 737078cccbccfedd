// The steps that the two order jobs share.
import { type ChunkOptions, cell, csvReader, inputFile, type StepBuilder, sqlWriter, z } from 'batchyard';

export const url = 'sqlite:.batchyard/orders.db';
export const parameters = z.object({ batch: z.string(), input: inputFile().meta({ identifying: false }) });

type Builder = StepBuilder<z.output<typeof parameters>>;

const Order = z.object({ id: cell.int(), item: cell.text(), quantity: cell.int() });

export const prepare = (step: Builder) =>
  step.sql('prepare', { url, run: 'CREATE TABLE IF NOT EXISTS orders (batch text, id int, item text, quantity int)' });

export const loadOrders = (step: Builder, options: ChunkOptions) =>
  step
    .chunk('load', { size: 10, ...options })
    .read(({ parameters }) => {
      console.log(`Reading batch ${parameters.batch}`);
      return csvReader(parameters.input, { schema: Order });
    })
    .process((order, { parameters }) => {
      if (order.quantity < 0)
        throw new Error('Returns are not taken', { cause: new Error('The quantity is negative') });
      return order.quantity === 0 ? null : { ...order, item: order.item.toUpperCase(), batch: parameters.batch };
    })
    .write(() => sqlWriter({ url, table: 'orders' }));
