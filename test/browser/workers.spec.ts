import { startCli } from '../support/cli.ts';
import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

test('shows why a run waits, the worker that takes it, and that worker once it is lost', async ({ page, ui, yard }) => {
  const { id } = await yard.client.operator.launch('far');
  await page.goto('/workers');
  await expect(ui.card('Waiting runs')).toContainText('No worker has taken it yet.');
  await expectAccessible(page);

  const worker = startCli(yard.folder, ['worker', '--name', 'north'], { BATCHYARD_JOBS: yard.jobs });
  try {
    await expect(ui.card('Workers').getByRole('row', { name: /north Ready/ })).toContainText(`far #${id}`);
    await expect(ui.card('Waiting runs')).toContainText('Nothing is waiting');
    await yard.client.operator.stop(id);
    await yard.client.operator.waitForEnd(id);
  } finally {
    worker.child.kill('SIGKILL');
  }
  await expect(ui.card('Workers')).toContainText('Lost');
});
