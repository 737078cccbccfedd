import { setTimeout as sleep } from 'node:timers/promises';
import { defineJob, z } from '../../dist/index.js';

export default [
  defineJob({
    name: 'until-stopped',
    parameters: z.object({ day: z.string() }),
    steps: (step) => [step.tasklet('wait', ({ signal }) => sleep(600_000, undefined, { signal }))],
  }),
];
