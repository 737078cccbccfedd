import { cell, csvReader, defineJob, inputFile, sqlWriter, z } from 'batchyard';

const url = process.env.CONTACTS_URL ?? 'sqlite:.batchyard/contacts.db';

const Contact = z.object({ id: cell.int(), name: cell.text(), email: z.email(), active: cell.boolean() });

export default defineJob({
  name: 'import-contacts',
  description: 'Loads the active contacts of a CSV file into a table',
  parameters: z.object({
    delivery: z.int().min(1).default(1).describe('Each delivery is loaded once'),
    input: inputFile().default('data/contacts.csv').meta({ identifying: false }),
  }),
  steps: (step) => [
    step.sql('prepare', {
      url,
      run: 'CREATE TABLE IF NOT EXISTS contacts (id int PRIMARY KEY, name text NOT NULL, email text NOT NULL)',
    }),

    step
      .chunk('load', { size: 1000, skip: { limit: 10 } })
      .read(({ parameters }) => csvReader(parameters.input, { schema: Contact }))
      .process(({ id, name, email, active }) => (active ? { id, name, email: email.toLowerCase() } : null))
      .write(() => sqlWriter({ url, table: 'contacts', mode: 'upsert' })),
  ],
});
