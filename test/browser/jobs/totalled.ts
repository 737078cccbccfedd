import { csvReader, defineJob } from 'batchyard';
import { parameters } from '../order-steps.ts';

export default defineJob({
  name: 'totalled',
  description: 'Reads its orders twice, and wants forty pens in all',
  parameters,
  steps: (step) => [
    step
      .chunk('look')
      .read(({ parameters }) => csvReader(parameters.input))
      .writeChunk(() => {}),
    step
      .chunk('add')
      .read(({ parameters }) => csvReader(parameters.input))
      .process((order) => (order.quantity === '1' ? order : null))
      .writeChunk(() => {})
      .verify(({ counts }) => counts.writeCount === 40),
  ],
});
