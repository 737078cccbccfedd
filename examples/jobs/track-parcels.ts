// Calls a slow service for each record, several at a time, and retries when it is busy.
import { setTimeout } from 'node:timers/promises';
import { csvWriter, defineJob, TransientError, z } from 'batchyard';
import { output } from '../places.ts';

/** Stands in for a carrier's API, so that the example needs no network. It turns away one call in 10,000. */
async function askCarrier(parcel: string): Promise<{ parcel: string; state: string }> {
  await setTimeout(5 + Math.random() * 20);
  if (Math.random() < 0.0001) throw new TransientError('The carrier answered 429 Too Many Requests');
  return { parcel, state: Math.random() < 0.8 ? 'delivered' : 'in transit' };
}

export default defineJob({
  name: 'track-parcels',
  description: "Asks a simulated carrier where a depot's parcels are, and writes the answers to a file",
  parameters: z.object({
    depot: z.enum(['north', 'south', 'east', 'west']).default('north'),
    parcels: z.int().min(1).max(1_000_000).default(50_000).describe('How many to ask about'),
  }),
  steps: (step) => [
    step
      .chunk('ask-carrier', { size: 250, concurrency: 50, retry: { attempts: 5, delaySeconds: 0.05 } })
      .read(({ parameters }) => Array.from({ length: parameters.parcels }, (_, index) => `PX${1_000_001 + index}`))
      .process(askCarrier)
      .write(({ parameters, execution }) =>
        csvWriter(output(`parcels-${parameters.depot}-${execution.instanceId}.csv`)),
      ),
  ],
});
