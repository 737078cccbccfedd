// One partition for each store, four at a time, then a split. A store that answers slowly shows as a straggler.
import { setTimeout } from 'node:timers/promises';
import { csvWriter, defineJob, sqlReader, sqlWriter, z } from 'batchyard';
import { output, warehouse } from '../places.ts';

const STORES = ['Aarhus', 'Bergen', 'Cork', 'Delft', 'Essen', 'Faro', 'Ghent', 'Hull'];

/** Stands in for a store's till system, so that the example needs no network. */
async function* fetchShelves(store: string): AsyncIterable<{ sku: string; units: number }> {
  for (let page = 0; page < 10; page++) {
    await setTimeout(store === 'Essen' ? 450 : 40 + Math.random() * 60);
    for (let index = page * 200; index < (page + 1) * 200; index++)
      yield { sku: `HW-${100_000 + index}`, units: (index * store.length) % 41 };
  }
}

export default defineJob({
  name: 'count-stock',
  description: 'Fetches the stock of eight simulated stores side by side, loads it, and lists what runs low',
  parameters: z.object({ day: z.iso.date().describe('The day of the count') }),
  steps: (step) => [
    step.sql('prepare', {
      url: warehouse,
      run: `CREATE TABLE IF NOT EXISTS stock (
        day varchar(10), store varchar(40), sku varchar(40), units int NOT NULL, PRIMARY KEY (day, store, sku))`,
    }),

    step
      .chunk('fetch', { size: 200, partition: { by: () => Object.fromEntries(STORES.map((store) => [store, store])) } })
      .read(({ partition }) => fetchShelves(partition.name))
      .process((shelf, { parameters, partition }) =>
        shelf.units === 0 ? null : { day: parameters.day, store: partition.name, ...shelf },
      )
      .write(() => sqlWriter({ url: warehouse, table: 'stock' })),

    step.split('report', [
      step
        .chunk('low-stock')
        .read(() => sqlReader({ url: warehouse, table: 'stock', key: ['day', 'store', 'sku'] }))
        .process((shelf, { parameters }) => (shelf.day === parameters.day && Number(shelf.units) < 3 ? shelf : null))
        .write(({ parameters }) => csvWriter(output(`low-stock-${parameters.day}.csv`))),
      step.tasklet('announce', ({ log, steps }) => log.info(`${steps.fetch?.counts.writeCount} shelves are stocked`)),
    ]),
  ],
});
