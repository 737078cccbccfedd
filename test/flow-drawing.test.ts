import { expect, test } from 'vitest';
import { layOut } from '../components/flow/layout.ts';
import settlePayments from '../examples/jobs/settle-payments.ts';

test('the drawing of a flow has an arrow for each way on, from deciders too', () => {
  const { edges } = layOut(settlePayments.description.graph);
  expect(edges.map(({ id }) => id.trim())).toEqual([
    'prepare',
    'load',
    'any-skips NONE',
    'any-skips SOME',
    'warn',
    'add-up',
  ]);
});
