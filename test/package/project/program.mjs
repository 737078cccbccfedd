import { defineJob } from 'batchyard';
import { openEngine } from 'batchyard/engine';
import { runJob } from 'batchyard/testing';

const job = defineJob({ name: 'inline', steps: (step) => [step.tasklet('nothing', () => {})] });
console.log((await runJob(job)).status);

for (const [jobs, name] of [
  [[job], 'inline'],
  ['jobs', 'import-contacts'],
]) {
  const { operator, close } = await openEngine({ jobs, data: 'library-data' });
  const { id } = await operator.launch(name);
  console.log((await operator.waitForEnd(id)).status);
  await close();
}
