import { expect, test } from 'vitest';
import { describeJob, describeJobs } from '../../engine/cli/text/jobs.ts';
import { defineJob, z } from '../../engine/index.ts';

function jobWith(shape) {
  const { name, description } = defineJob({
    name: 'copy',
    description: 'Copies',
    parameters: z.object(shape),
    steps: (step) => [step.tasklet('work', () => {})],
  });
  return { name, state: 'ready', definition: description, recent: [], problem: null };
}

test('a parameter is described with its title, as in the launch form', () => {
  const create = z.boolean().meta({ title: 'Create the target', description: 'If it does not exist' });
  expect(describeJob(jobWith({ create }))).toContain('Create the target: If it does not exist');
});

test('a long list of parameters leaves room for the description', () => {
  const shape = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`parameter${index}`, z.string()]));
  const [, row] = describeJobs({ items: [jobWith(shape)], next: null }).split('\n');
  expect(row).toMatch(/^copy +never +parameter0 .{30,40}… +Copies$/);
});
