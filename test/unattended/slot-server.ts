import { z } from 'zod';
import { defineJob } from '../../engine/define/job.ts';
import { openEngine } from '../../engine/host/engine.ts';
import { startScheduler } from '../../engine/host/schedules/scheduler.ts';

const slot = defineJob({
  name: 'slot',
  parameters: z.object({ slot: z.string() }),
  steps: (step) => [step.tasklet('work', () => {})],
});

/** A server's unattended part. Its job needs no runner, which keeps the runs quick. Gives a way to stop it. */
export async function startSlotServer(data, databaseUrl) {
  const engine = await openEngine({ jobs: [slot], data, databaseUrl, resident: true, leaseSeconds: 4 });
  const scheduler = startScheduler(engine, console.error);
  return () => scheduler.stop().then(engine.close);
}
