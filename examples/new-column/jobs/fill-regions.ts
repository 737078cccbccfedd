// Fills a new column from a slow service, 50 rows to a commit, and then keeps it current as customers come and move.
import { changeFeed, defineJob, FatalError, sqlWriter, TransientError } from 'batchyard';

interface Customer {
  id: number;
  postcode: string;
  region_postcode: string | null;
}

async function regionOf(postcode: string, signal: AbortSignal): Promise<string> {
  const reply = await fetch(`${process.env.REGIONS_URL}`, { method: 'POST', body: JSON.stringify([postcode]), signal });
  if (reply.ok) return ((await reply.json()) as [string])[0];
  const Failure = reply.status === 429 || reply.status >= 500 ? TransientError : FatalError;
  throw new Failure(`The region service answered ${reply.status} for ${postcode}`);
}

export default defineJob({
  name: 'fill-regions',
  description: "Fills in each customer's region, and keeps it current",
  autoRestarts: 10,
  steps: (step) => [
    step
      .chunk('fill', { size: 50, concurrency: 25 })
      .read(() => changeFeed<Customer>({ url: process.env.SHOP_URL, tables: 'customers' }))
      .process(async (change, { signal }) => {
        if (change.kind !== 'insert' && change.kind !== 'update') return null;
        const { id, postcode, region_postcode } = change.row as Customer;
        // This job's own updates come back through the feed, and end here.
        return postcode === region_postcode ? null : { id, postcode, region: await regionOf(postcode, signal) };
      })
      .write(() =>
        sqlWriter({
          url: process.env.SHOP_URL,
          async write(found, tx) {
            // A customer who has moved meanwhile is left to the change that is on its way.
            for (const { id, postcode, region } of found) {
              await tx.sql`UPDATE customers SET region = ${region}, region_postcode = postcode
                WHERE id = ${id} AND postcode = ${postcode}`;
            }
          },
        }),
      ),
  ],
});
