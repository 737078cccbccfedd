import { defineJob, z } from 'batchyard';

export default defineJob({
  name: 'typed.v2',
  parameters: z.object({ region: z.string(), limit: z.int(), rate: z.number(), day: z.iso.date() }),
  steps: (step) => [step.tasklet('note', ({ state }) => Object.assign(state, { offset: 700 }))],
});
