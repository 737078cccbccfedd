import { csvWriter, defineJob } from 'batchyard';
import { camelCase } from 'change-case';
import { prisma } from '../lib/database';

export default defineJob({
  name: 'greet',
  steps: (step) => [
    step
      .chunk('greet')
      .read(() => prisma.contacts.findMany({ orderBy: { id: 'asc' } }))
      .process(({ name }) => ({ greeting: `${process.env.GREETING} ${camelCase(name)}` }))
      .write(() => csvWriter('greetings.csv')),
  ],
});
