import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { runJob } from '../engine/testing/index.ts';
import { makeFolder, removeFolder } from './support/folders.ts';
import { PROJECT, pagesOfManual } from './support/samples.ts';

const scratch = makeFolder('docs');
const pages = pagesOfManual();
const exported = [...readFileSync(join(PROJECT, 'engine/index.ts'), 'utf8').matchAll(/export (?:type )?{([^}]*)}/g)]
  .flatMap(([, names]) => names.split(','))
  .flatMap((name) => name.match(/\w+(?=\s*$)/) ?? []);

const pathOf = (page, { words, line }) => join(scratch, page, words.file ?? `line-${line}.ts`);

/** Blank lines come first, so that an error names the line of the page. */
function sourceOf({ text, line }) {
  const names = exported.filter(
    (name) => !new RegExp(`(const|let|function|class|type|interface) ${name}\\b`).test(text),
  );
  const prelude = `import { ${names} } from 'batchyard'; declare const step: import('batchyard').StepBuilder<any, any>;`;
  return (/^import /m.test(text) ? '' : prelude) + '\n'.repeat(line) + text;
}

function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

symlinkSync(join(PROJECT, 'node_modules'), join(scratch, 'node_modules'));
save(join(scratch, 'package.json'), '{ "type": "module" }');
const compilerOptions = { incremental: false, verbatimModuleSyntax: false, isolatedModules: false };
save(
  join(scratch, 'tsconfig.json'),
  JSON.stringify({ extends: join(PROJECT, 'tsconfig.json'), compilerOptions, include: ['**/*.ts'] }),
);
for (const { page, samples } of pages) {
  mkdirSync(join(scratch, page), { recursive: true });
  for (const sample of samples) {
    if (sample.language === 'ts') save(pathOf(page, sample), sourceOf(sample));
    else if (sample.words.file) save(pathOf(page, sample), sample.text);
    if ('setup' in sample.words) new Database(join(scratch, page, 'sample.db')).exec(sample.text).close();
  }
}

afterAll(async () => {
  process.chdir(PROJECT);
  await removeFolder(scratch);
});

test('every TypeScript sample type-checks', { timeout: 300_000 }, () => {
  const tsc = spawnSync(join(PROJECT, 'node_modules/.bin/tsc'), { cwd: scratch, encoding: 'utf8' });
  expect(tsc.stdout + tsc.stderr).toBe('');
  expect(tsc.status).toBe(0);
});

const holdsJob = ({ language, text }) => language === 'ts' && text.includes('export default defineJob');
const holdsTests = ({ language, text }) => language === 'ts' && text.includes("from 'vitest'");

for (const { page, samples } of pages.filter(({ samples }) => samples.some(holdsJob) || samples.some(holdsTests))) {
  // biome-ignore lint/correctness/usePlaywrightValidDescribeCallback: Vitest awaits it, and samples add tests as they load
  describe(page, async () => {
    beforeEach(() => {
      process.chdir(join(scratch, page));
      for (const [name] of samples.flatMap(({ text }) => [...text.matchAll(/(?<=process\.env\.)\w+_URL/g)])) {
        vi.stubEnv(name, `sqlite:${join(scratch, page, 'sample.db')}`);
      }
    });

    for (const sample of samples) {
      const { file: _file, output, ...parameters } = sample.words;
      if (holdsTests(sample)) await import(pathOf(page, sample));
      else if (holdsJob(sample)) {
        test(`the job on line ${sample.line} completes`, async () => {
          const { default: job } = await import(pathOf(page, sample));
          const { status, failure } = await runJob(job, { ...parameters, ...(output && { output }) });
          expect({ status, failure }).toEqual({ status: 'COMPLETED', failure: null });
        });
      } else if (output) {
        test(`${output} is as line ${sample.line} shows it`, () => {
          expect(readFileSync(output, 'utf8').replaceAll('\r\n', '\n')).toBe(sample.text);
        });
      }
    }
  });
}
