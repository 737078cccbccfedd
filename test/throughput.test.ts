import { expect, test } from 'vitest';
import { throughputOf } from '../lib/throughput.ts';

test('commits that arrive together make no spike, and an idle gap stays low', () => {
  const samples = [99, 100, 199, 200, 10_200, 10_299, 10_300].map((atMs) => ({
    atMs,
    records: 100,
    chunks: 1,
    skips: 0,
    retries: 0,
  }));
  expect(throughputOf(samples).map(({ atMs, rate }) => [atMs, Math.round(rate)])).toEqual([
    [99, 1010],
    [199, 2000],
    [10_200, 20],
    [10_300, 2000],
  ]);
});
