import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../support/repositories.ts';
import { scratchTarget, sharedWorkshop } from '../workshop.ts';
import { jobFor } from './job.ts';
import { COUNTED, predict } from './model.ts';
import { plans } from './plans.ts';

// For a longer search: PROPERTY_CASES=2000 PROPERTY_SEED=7 npx vitest run test/engine/property
const numRuns = Number(process.env.PROPERTY_CASES ?? 30);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const shop = sharedWorkshop();

/** An attempt in the model's words. */
function summaryOf({ status, steps, skipped }) {
  const shortName = (name) => name.split('.').at(-1);
  const stepOf = (step) => ({
    name: shortName(step.name),
    status: step.status === 'ABANDONED' ? 'FAILED' : step.status,
    ...(step.kind === 'chunk' && Object.fromEntries(COUNTED.map((counter) => [counter, step[counter]]))),
  });
  return {
    status,
    steps: steps.filter(({ name }) => name !== 'round').map(stepOf),
    skipped: skipped.map(({ step, phase, number }) => `${shortName(step)} ${phase} ${number}`),
  };
}

test('random jobs, through random faults, write and count what a plain model does', {
  timeout: numRuns * 20_000,
}, async () => {
  const { db, url } = scratchTarget('id > 0');
  const scratch = scratchFolder();
  db.exec('ALTER TABLE items ADD step INTEGER');
  const idsOf = db.prepare('SELECT id FROM items WHERE step = ? ORDER BY rowid').pluck();

  const hasCheckpoints = db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'batchyard_checkpoint'");
  const checkpoints = () => (hasCheckpoints.get() ? db.prepare('SELECT id FROM batchyard_checkpoint').all() : []);

  const holds = async (plan) => {
    db.exec('DELETE FROM items; DROP TABLE IF EXISTS batchyard_checkpoint');
    const folder = mkdtempSync(join(scratch, 'case-'));
    const { options, published } = jobFor(plan, { url, folder, stopNow: shop.stopNow });
    const afterJob = vi.fn();
    const job = shop.job({ ...options, listeners: { afterJob } });
    const model = predict(plan);

    let run: unknown;
    for (const attempt of model.attempts) {
      run = await shop.run(job);
      expect(summaryOf(run), run.failure?.message).toEqual(attempt);
    }
    expect(published.map((ids, index) => [...ids, ...idsOf.all(index)])).toEqual(model.outputs);
    expect(afterJob.mock.lastCall[1].context).toEqual(model.context);
    expect(run.reconciliation.filter(({ balanced }) => !balanced)).toEqual([]);
    await expect.poll(() => [...readdirSync(folder), ...checkpoints()], { timeout: 20_000 }).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(plans, holds), {
    seed,
    numRuns,
    unbiased: true,
    interruptAfterTimeLimit: numRuns * 15_000,
    markInterruptAsFailure: true,
  });
});
