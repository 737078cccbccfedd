// Usage: npm run bench:io -- [--only PATTERN] [--rows 200000] [--repeat 3]
// Times each reader and writer beside the bare library or driver, and checks that its memory is flat.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { createJiti } from 'jiti';
import { loadCases } from './kit.mjs';

/** @typedef {{ rows: number, wallMs: number, cpuMs: number, peakMb: number }} Measurement */

/** Both sides get the heap settings of a runner, since readers and writers run nowhere else. @type {{ HEAP_FLAGS: string[] }} */
const { HEAP_FLAGS } = await createJiti(import.meta.url).import('../../engine/host/runner/child-runner.ts');

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    rows: { type: 'string', default: '200000' },
    repeat: { type: 'string', default: '3' },
  },
});

/**
 * @param {import('./kit.mjs').Case} each @param {'ours' | 'bare'} side @param {import('./kit.mjs').Setting} setting
 * @returns {Promise<Measurement>}
 */
async function measure(each, side, setting) {
  await each.reset?.(setting);
  const script = fileURLToPath(new URL('measure.mjs', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...HEAP_FLAGS,
    script,
    JSON.stringify({ name: each.name, side, setting }),
  ]);
  const measured = JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  if (measured.rows !== setting.rows)
    throw new Error(`${each.name} (${side}) moved ${measured.rows} of ${setting.rows} rows.`);
  return measured;
}

/** @param {Measurement[]} runs @param {keyof Measurement} figure @returns {number} */
function median(runs, figure) {
  return runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1] ?? Number.NaN;
}

/** @param {import('./kit.mjs').Case} each @param {{ folder: string, url?: string }} place @returns {Promise<string[]>} */
async function compare(each, place) {
  const setting = { ...place, rows: Math.round(Number(values.rows) * (each.share ?? 1)) };
  await each.prepare?.(setting);
  const [ours, bare] = /** @type {[Measurement[], Measurement[]]} */ ([[], []]);
  for (let round = 0; round < Number(values.repeat); round++) {
    ours.push(await measure(each, 'ours', setting));
    bare.push(await measure(each, 'bare', setting));
  }
  const large = { ...setting, rows: 10 * setting.rows };
  await each.prepare?.(large);
  const { peakMb } = await measure(each, 'ours', large);
  const ratio = (/** @type {keyof Measurement} */ figure) => (median(ours, figure) / median(bare, figure)).toFixed(2);
  const times = [median(ours, 'wallMs'), median(bare, 'wallMs')].map((ms) => ms.toFixed(0));
  const memory = `${median(ours, 'peakMb').toFixed(0)} → ${peakMb.toFixed(0)}`;
  return [
    each.name,
    each.baseline,
    setting.rows.toLocaleString('en-US'),
    ...times,
    ratio('wallMs'),
    ratio('cpuMs'),
    memory,
  ];
}

console.log(
  '| Reader or writer | Baseline | Rows | Ours, ms | Baseline, ms | Time ratio | CPU ratio | Peak MB, 1x → 10x |',
);
console.log('|---|---|--:|--:|--:|--:|--:|--:|');
for (const each of await loadCases()) {
  if (!new RegExp(values.only, 'i').test(each.name)) continue;
  const folder = await mkdtemp(join(tmpdir(), 'batchyard-bench-'));
  const server = await each.start?.();
  try {
    console.log(`| ${(await compare(each, { folder, url: server?.url })).join(' | ')} |`);
  } finally {
    await server?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}
