import { setTimeout } from 'node:timers/promises';
import { csvWriter, defineJob, z } from 'batchyard';

export default defineJob({
  name: 'count',
  description: 'Writes numbers to a file, at a pace that a restart can change',
  parameters: z.object({
    name: z.string().min(3),
    upTo: z.int().min(1).default(5000),
    pace: z.enum(['fast', 'slow']).default('fast').meta({ identifying: false }),
  }),
  steps: (step) => [
    step
      .chunk('count', { size: 5 })
      .read(({ parameters }) => Array.from({ length: parameters.upTo }, (_, index) => ({ number: index + 1 })))
      .processChunk((items, { parameters }) => (parameters.pace === 'slow' ? setTimeout(100, items) : items))
      .write(({ execution }) => csvWriter(`.batchyard/outputs/count-${execution.instanceId}.csv`)),
  ],
});
