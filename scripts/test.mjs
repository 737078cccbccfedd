// Arguments go to Vitest, and leave the browser tests out: npm test -- test/cli
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bin, root, succeeds } from './commands.mjs';
import { setUp } from './set-up.mjs';

await setUp();
// No test calls another host, and reading the certificates would triple the start of each Node process.
delete process.env.NODE_EXTRA_CA_CERTS;

const filters = process.argv.slice(2);
const reports = join(root, 'node_modules/.cache/batchyard/reports');
rmSync(reports, { recursive: true, force: true });

/** @param {string} name @returns {any} */
function report(name) {
  const file = join(reports, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** @typedef {{ name: string, ok: boolean, passed: number, failed: number, skipped: number }} Outcome */

/** @returns {Promise<Outcome>} */
async function runVitest() {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${join(reports, 'vitest.json')}`];
  const ok = await succeeds([...bin('vitest'), 'run', ...reporters, ...filters]);
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = report('vitest.json');
  return { name: 'Vitest', ok, passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
}

/** @returns {Promise<Outcome>} */
async function runPlaywright() {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: join(reports, 'playwright.json') };
  const ok = await succeeds([...bin('@playwright/test', 'playwright'), 'test', '--reporter=list,json'], { env });
  const { expected = 0, flaky = 0, unexpected = 0, skipped = 0 } = report('playwright.json').stats ?? {};
  return { name: 'Chromium', ok, passed: expected + flaky, failed: unexpected, skipped };
}

const outcomes = [await runVitest()];
if (filters.length === 0) outcomes.push(await runPlaywright());

/** @param {'passed' | 'failed' | 'skipped'} count @returns {number} */
const sum = (count) => outcomes.reduce((total, outcome) => total + outcome[count], 0);
const ok = outcomes.every((outcome) => outcome.ok);
const all = { name: 'Tests', ok, passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };

console.log();
for (const { name, ok, passed, failed, skipped } of [...outcomes, all]) {
  const remark = ok || failed > 0 ? '' : ' (and an error outside any test; see above)';
  console.log(`${`${name}:`.padEnd(10)}${passed} passed, ${failed} failed, ${skipped} skipped${remark}`);
}
process.exitCode = ok ? 0 : 1;
