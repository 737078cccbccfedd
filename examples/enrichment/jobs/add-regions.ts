// Workers ask a slow, rate-limited service for each customer's region. If one dies, another goes on from its last commit.
import { defineJob, FatalError, sqlReader, sqlWriter, TransientError, z } from 'batchyard';

const url = process.env.SHOP_URL;
const Customer = z.object({ id: z.int(), postcode: z.string() });

async function regionsOf(postcodes: string[], signal: AbortSignal): Promise<string[]> {
  const reply = await fetch(`${process.env.REGIONS_URL}`, {
    method: 'POST',
    body: JSON.stringify(postcodes),
    signal: AbortSignal.any([signal, AbortSignal.timeout(30_000)]),
  });
  if (reply.ok) return z.array(z.string()).parse(await reply.json());
  const message = `The region service answered ${reply.status} ${reply.statusText}`;
  if (reply.status !== 429 && reply.status < 500) throw new FatalError(message);
  throw new TransientError(message, { retryAfterSeconds: Number(reply.headers.get('retry-after')) || undefined });
}

export default defineJob({
  name: 'add-regions',
  description: "Finds each customer's region, on workers",
  steps: (step) => [
    step
      // Each call takes a chunk. The four partitions that run at once share the 20 calls a second, wherever they run.
      .chunk('enrich', { size: 500, callsPerSecond: 20, partition: { count: 8, atOnce: 4 }, remote: true })
      .read(() => sqlReader({ url, table: 'customers', schema: Customer }))
      .processChunk(async (customers, { signal }) => {
        const regions = await regionsOf(
          customers.map(({ postcode }) => postcode),
          signal,
        );
        return customers.map(({ id }, index) => ({ customer_id: id, region: regions[index] }));
      })
      .write(() => sqlWriter({ url, table: 'customer_regions' })),
  ],
});
