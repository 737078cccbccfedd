// A server's unattended part, in a process that can be killed. Its job runs in it, which keeps 200 runs quick.
import { z } from 'zod';
import { defineJob } from '../../engine/define/job.ts';
import { openEngine } from '../../engine/host/engine.ts';
import { startScheduler } from '../../engine/host/schedules/scheduler.ts';

const [data, databaseUrl] = process.argv.slice(2);
const slot = defineJob({
  name: 'slot',
  parameters: z.object({ slot: z.string() }),
  steps: (step) => [step.tasklet('work', () => {})],
});
startScheduler(await openEngine({ jobs: [slot], data, databaseUrl, resident: true, leaseSeconds: 4 }), console.error);
process.on('disconnect', () => process.exit()).send('ready');
