import { csvReader, csvWriter, defineJob } from 'batchyard';
import { clean, FileToFile, Order } from './shared/sales.ts';

export default defineJob({
  name: 'sales-to-file',
  parameters: FileToFile,
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input, { schema: Order }))
      .process(clean)
      .write(({ parameters }) => csvWriter(parameters.output)),
  ],
});
