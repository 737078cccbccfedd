import { defineJob, z } from 'batchyard';
import { MODES, type Mode } from '../modes.ts';
import type { Plan } from '../plan.ts';

const plan: Plan = JSON.parse(process.env.CHAOS_PLAN as string);
const mode = MODES[plan.mode] as Mode;

export default defineJob({
  name: 'chaos',
  remote: mode.workers === 'run the job',
  autoRestarts: 0,
  parameters: z.object({ table: z.string() }),
  listeners: [{ beforeJob: () => console.log(`begun ${process.pid}`), afterJob: () => console.log('over') }],
  steps: (step) => mode.steps(step, plan),
});
