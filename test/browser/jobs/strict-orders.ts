import { defineJob } from 'batchyard';
import { loadOrders, parameters, prepare, url } from '../order-steps.ts';

export default defineJob({
  name: 'strict-orders',
  description: 'Fails on the first bad order, and can be undone',
  parameters,
  steps: (step) => [prepare(step), loadOrders(step, {}), step.tasklet('announce', ({ log }) => log.info('All loaded'))],
  undo: (step) =>
    step.sql('remove', {
      url,
      run: (tx, { parameters }) => tx.sql`DELETE FROM orders WHERE batch = ${parameters.batch}`,
    }),
});
