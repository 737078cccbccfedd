import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { defineJob } from 'batchyard';

export default defineJob({
  name: 'regions',
  description: 'One partition fails, and one waits until there is a file named "go"',
  steps: (step) => [
    step
      .chunk('add', { partition: { by: () => ({ north: 1, south: 2, east: 3, west: 4 }) } })
      .read(({ partition }) => [partition.name])
      .writeChunk(async ([region], { log }) => {
        log.info(`Adding ${region}`);
        if (region === 'east' && !existsSync('go')) throw new Error('The east is closed');
        while (region === 'west' && !existsSync('go')) await setTimeout(50);
      }),
  ],
});
