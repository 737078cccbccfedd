import { csvReader, csvWriter, defineJob, inputFile, outputFile, z } from 'batchyard';

/** Copies people. It skips one whose age is no number, fails at a second, and puts their names wherever it can. */
export default defineJob({
  name: 'copy',
  parameters: z.object({
    key: z.string(),
    input: inputFile().meta({ identifying: false }),
    output: outputFile().meta({ identifying: false }),
    more: inputFile().array().optional(),
  }),
  context: z.object({ last: z.string().default('Private Nobody') }),
  steps: (step) => [
    step
      .chunk('copy', { size: 1, skip: { limit: 1 } })
      .read(({ parameters }) => csvReader(parameters.input))
      .process((person, { context, state, log }) => {
        context.last = person.name ?? '';
        state.last = person.name;
        log.info(`Looking at ${person.name}`);
        if (!/^\d+$/.test(person.age ?? ''))
          throw new Error(`${person.name} has no age`, { cause: new Error(person.name) });
        return person;
      })
      .write(({ parameters }) => csvWriter(parameters.output)),
  ],
});
