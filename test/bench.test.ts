import { expect, test } from 'vitest';
import { runTrial } from '../bench/harness/workload.ts';
import { speedUp } from '../bench/report/figures.ts';

function trial(leaves: Record<string, { rows: number; digest: string }>) {
  const order: string[] = [];
  const side = (name: string) => async () => ({ jobMs: order.push(name) });
  const sides = { ours: side('ours'), absent: undefined, theirs: side('theirs') };
  return { order, sides, check: { rows: 2, outcome: async () => leaves[order.at(-1)] } };
}

const RIGHT = { rows: 2, digest: 'a' };

test('sides take turns, and are compared by their medians', async () => {
  const { order, ...rest } = trial({ ours: RIGHT, theirs: RIGHT });
  const runs = await runTrial(rest, 3);
  expect(order).toEqual(['ours', 'theirs', 'ours', 'theirs', 'ours', 'theirs']);
  expect(speedUp({ runs }, 'ours', 'theirs')).toBe('1.3x');
});

test.each([
  [{ rows: 1, digest: 'a' }, 'theirs left 1 rows, and not 2.'],
  [{ rows: 2, digest: 'b' }, 'theirs left other rows than ours.'],
])('a side that leaves %j ends the benchmark', async (theirs, message) => {
  await expect(runTrial(trial({ ours: RIGHT, theirs }), 1)).rejects.toThrow(message);
});
