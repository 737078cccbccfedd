import { defineJob, sqlWriter, z } from 'batchyard';

/** Does all that a careless job could with its secrets. */
export default defineJob({
  name: 'leaky',
  parameters: z.object({
    how: z.enum(['throw', 'connect', 'crash']),
    password: z.string().min(8).meta({ secret: true }),
    url: z.string(),
  }),
  steps: (step) => [
    step
      .chunk('skip', { skip: { limit: 5 } })
      .read(() => [{ n: 1 }, { n: 2 }])
      .process((item, { parameters }) => {
        if (item.n === 1) throw new Error(`Refused for ${parameters.password} at ${process.env.WAREHOUSE_URL}`);
        return item;
      })
      .writeChunk(() => {}),
    step.tasklet('tell', ({ parameters: { how, password, url }, log }) => {
      log.info(`Using ${password} and ${url}`);
      console.log(`stdout ${password} ${url}`);
      console.error(`stderr ${password} ${process.env.WAREHOUSE_URL}`);
      const error = new Error(`Cannot sign in with ${password}`, { cause: new Error(`No answer from ${url}`) });
      if (how === 'throw') throw error;
      if (how !== 'crash') return;
      return new Promise(() =>
        setTimeout(() => {
          throw error;
        }),
      );
    }),
    step
      .chunk('connect', { retry: { delaySeconds: 0.01 } })
      .read(() => [{ n: 1 }])
      .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'nowhere' })),
  ],
});
