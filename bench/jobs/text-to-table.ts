import { csvReader, defineJob, sqlWriter } from 'batchyard';
import { FileToTable } from './shared/sales.ts';

export default defineJob({
  name: 'text-to-table',
  parameters: FileToTable,
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters }) => csvReader(parameters.input))
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'texts' })),
  ],
});
