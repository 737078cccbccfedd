import { csvReader, csvWriter, defineJob } from 'batchyard';
import { cleanUntil, FileToFile, Order, UNTIL } from './shared/sales.ts';

export default defineJob({
  name: 'file-until',
  parameters: FileToFile.extend(UNTIL),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process((order, { parameters }) => cleanUntil(order, parameters.last))
      .write(({ parameters }) => csvWriter(parameters.output)),
  ],
});
