import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineJob } from 'batchyard';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/repositories.ts';
import { eventually, openSite } from './support.ts';

test('metrics count runs, records and schedules, and can be cut to some jobs', async () => {
  const site = await openSite([
    defineJob({
      name: 'good',
      schedule: { cron: '0 0 0 1 1 ? 2100' },
      steps: (step) => [
        step
          .chunk('rows')
          .read(() => [1, 2, 3])
          .writeChunk(() => {}),
      ],
    }),
    defineJob({ name: 'bad', steps: (step) => [step.tasklet('work', () => Promise.reject(new Error('no')))] }),
  ]);
  const { metrics } = site.start();
  await site.scheduleOf('good');
  await site.run('bad');
  const { endedAt } = await site.run('good');
  await eventually(async () => {
    expect((await metrics.text()).split('\n')).toEqual(
      expect.arrayContaining([
        'batchyard_executions_total{job_name="good",status="COMPLETED"} 1',
        'batchyard_executions_total{job_name="good",status="FAILED"} 0',
        'batchyard_open_instances{job_name="bad",status="FAILED"} 1',
        `batchyard_last_success_timestamp_seconds{job_name="good"} ${Date.parse(endedAt) / 1000}`,
        'batchyard_next_firing_timestamp_seconds{job_name="good",schedule="schedule"} 4102444800',
        'batchyard_records_total{job_name="good",step="rows",outcome="written"} 3',
        'batchyard_job_duration_seconds_bucket{le="+Inf",job_name="good",status="COMPLETED"} 1',
        expect.stringMatching(/^process_resident_memory_bytes \d+/),
      ]),
    );
  });
  expect(await metrics.text(['good'])).toContain('_bucket{le="+Inf",job_name="good"');
  expect(await metrics.text(['good'])).not.toContain('"bad"');
});

test("with an SDK, a job and its steps are spans, and the job's own spans lie inside them", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'jobs'));
  writeFileSync(
    join(folder, 'jobs/traced.ts'),
    `import { defineJob } from 'batchyard';
    export default defineJob({ name: 'traced', steps: (step) => [
      step.chunk('rows').read(() => [1, 2]).writeChunk(() => globalThis.tracer.startSpan('own').end()),
      step.tasklet('end', () => { throw new Error('Private Ann'); }),
    ] });`,
  );
  const NODE_OPTIONS = `--import ${new URL('tracing-sdk.mjs', import.meta.url)}`;
  expect((await runCli(folder, ['run', 'traced'], { NODE_OPTIONS })).code).toBe(1);
  const [own, rows, end, job] = JSON.parse(readFileSync(join(folder, 'spans.json'), 'utf8'));
  expect(own).toMatchObject({ name: 'own', parent: rows.id });
  expect(rows).toMatchObject({
    name: 'step rows',
    parent: job.id,
    status: { code: 0 },
    attributes: { 'batchyard.write_count': 2 },
  });
  expect(end).toMatchObject({ name: 'step end', parent: job.id, status: { code: 2, message: 'error' } });
  expect(job).toMatchObject({
    name: 'job traced',
    attributes: { 'batchyard.execution_id': 1, 'batchyard.status': 'FAILED' },
  });
});
