import { DataError, defineJob, sqlWriter } from 'batchyard';

function* numbers(): Iterable<number> {
  for (let number = 1; ; number++) yield number;
}

/** Never ends and never waits. It commits, logs and skips records, so the repository is written all the time. */
export default defineJob({
  name: 'flat-out',
  steps: (step) => [
    step
      .chunk('load', { skip: { limit: Number.MAX_SAFE_INTEGER } })
      .read(numbers)
      .process((number, { log }) => {
        if (number % 50_000 === 0) log.info(`Reached ${number}`);
        if (number % 10_000 === 0) throw new DataError(`Record ${number} is bad`);
        return { id: number, text: `Record ${number}` };
      })
      .write(() => sqlWriter({ url: process.env.TARGET_URL, table: 'numbers' })),
  ],
});
