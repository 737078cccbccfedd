import { defineJob } from 'batchyard';
import { loadOrders, parameters, prepare } from '../order-steps.ts';

export default defineJob({
  name: 'lenient-orders',
  description: 'Skips bad orders, and cannot be undone',
  parameters,
  steps: (step) => [prepare(step), loadOrders(step, { skip: { limit: 5 } })],
});
