import { expect, test } from 'vitest';
import { hasPostgres } from '../support/postgres.ts';
import { EVERYTHING, runCampaign } from './campaign.ts';

test('a short run of `npm run chaos` loses and doubles nothing', { timeout: 600_000 }, async () => {
  const targets = ['sqlite', 'csv', ...(hasPostgres ? ['postgres'] : [])];
  const modes = ['plain', 'two-steps', 'partitions'];
  const choice = { targets, modes, leaseSeconds: 2, perJob: 6, repositories: ['sqlite'], lanes: targets.length };
  const verdicts = await runCampaign({ ...EVERYTHING, ...choice, seed: 1, faults: 18, records: 1200 });
  expect(verdicts.flatMap(({ problems }) => problems)).toEqual([]);
  expect(verdicts.flatMap(({ faults }) => faults).length).toBeGreaterThanOrEqual(18);
});
