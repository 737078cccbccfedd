import { type ChunkOptions, defineJob, type JobDefinition, sqlWriter, z } from 'batchyard';

/** Nothing but arithmetic, for some tenths of a millisecond. */
export function compute(id: number): { id: number; result: number } {
  let result = id + 1;
  for (let round = 0; round < 200_000; round++) result = ((Math.imul(result, 48_271) ^ (result >>> 15)) + round) | 0;
  return { id, result };
}

export const waitFor = (ms: number) => async (id: number) => {
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { id, result: -id };
};

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Stores what `work` makes of each number below `count`. Partitions take equal shares. */
export function numbersJob(name: string, options: ChunkOptions, work: (id: number) => object): JobDefinition {
  return defineJob({
    name,
    parameters: z.object({ count: z.int(), url: z.string() }),
    steps: (step) => [
      step
        .chunk('work', options)
        .read(({ parameters, partition }) =>
          upTo(parameters.count).filter((id) => id % partition.count === partition.index),
        )
        .process(work)
        .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'numbers' })),
    ],
  });
}
