import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { defineJob, inputFile, sqlWriter, z } from 'batchyard';

const parameters = z.object({
  url: z.string(),
  token: z.string().default('').meta({ secret: true }),
  input: inputFile().optional(),
  /** These records say so in the log, and wait until the file `gate` exists. */
  hold: z.array(z.int()).default([]),
  gate: z.string().default(''),
  exitAt: z.int().default(0),
});

/** Loads the records 1 to 1,000, each with the name of the worker and the thread that processed it. */
export function loadJob(name, stepOptions, jobOptions = {}) {
  return defineJob({
    name,
    parameters,
    ...jobOptions,
    steps: (step) => [
      step
        .chunk('load', { size: 50, ...stepOptions })
        .read(({ partition: { index, count } }) =>
          Array.from({ length: 1000 / count }, (_, at) => (index * 1000) / count + at + 1),
        )
        .process(async (id, { parameters: { hold, gate, token, exitAt }, log }) => {
          const by = `${process.env.WORKER ?? 'server'} ${threadId}`;
          if (id === exitAt) process.exit(1);
          if (hold.includes(id) && !existsSync(gate)) {
            process.stdout.write(`Holding ${id} on ${by} in ${process.pid} with ${token}\n`);
            while (!existsSync(gate)) await sleep(20);
          }
          if (id === 1) log.info('The first');
          return { id, by };
        })
        .write(({ parameters }) => sqlWriter({ url: parameters.url, table: 'target' })),
    ],
  });
}
