import { defineJob, z } from 'batchyard';
import { MODES, type Mode } from '../modes.ts';
import type { Plan } from '../plan.ts';

const plan: Plan = JSON.parse(process.env.CHAOS_PLAN as string);

export default defineJob({
  name: 'chaos',
  parameters: z.object({ table: z.string() }),
  listeners: [{ beforeJob: () => console.log(`begun ${process.pid}`), afterJob: () => console.log('over') }],
  steps: (step) => (MODES[plan.mode] as Mode).steps(step, plan),
});
