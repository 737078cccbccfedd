import { Readable } from 'node:stream';
import type { Client } from '../../engine/client/index.ts';
import type { ParameterValues, Status } from '../../engine/views/common.ts';
import { payments, prices } from './inputs.ts';

/** The executions that show most. */
export interface Highlights {
  failed: number;
  skipping: number;
  running: number;
  partitioned: number;
}

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

/** Makes a history by running the example jobs, through the API. */
export async function fill({ operator, explorer, schedules, uploads }: Client): Promise<Highlights> {
  const upload = async (name: string, text: string): Promise<string> =>
    (await uploads.save(name, Readable.from([Buffer.from(text)]))).path;

  async function ended({ id }: { id: number }, expected: Status = 'COMPLETED'): Promise<number> {
    const { job, status, failure } = await operator.waitForEnd(id);
    if (status !== expected)
      throw new Error(`${job} #${id} should be ${expected}, but is ${status}. ${failure?.message ?? ''}`);
    console.log(`  #${id} ${job}: ${status.toLowerCase()}`);
    return id;
  }

  const run = async (job: string, parameters: ParameterValues, expected?: Status): Promise<number> =>
    ended(await operator.launch(job, { parameters }), expected);

  async function settle(ago: number, rows: number, badEvery = 0, expected?: Status): Promise<number> {
    const day = daysAgo(ago);
    return run(
      'settle-payments',
      { day, input: await upload(`payments-${day}.csv`, payments(rows, badEvery)) },
      expected,
    );
  }

  async function update(supplier: string, list: number, rows: number, lossAt?: number): Promise<number> {
    const input = await upload(`${supplier}-${list}.csv`, prices(rows, lossAt));
    return run('update-prices', { supplier, list, input }, lossAt ? 'FAILED' : 'COMPLETED');
  }

  await schedules.add('count-stock', { name: 'nightly', cron: '30 2 * * *', parameters: { day: '{{date}}' } });
  await run('import-sales', {});
  for (const [index, rows] of [41_200, 38_750, 44_930, 40_110, 47_600, 39_480].entries()) {
    await settle(9 - index, rows, index % 3 === 1 ? 9000 : 0);
    if (index % 2 === 0) await update('alpina', 30 + index, 18_000 + index * 700);
  }
  await run('track-parcels', { depot: 'south', parcels: 4000 });
  const partitioned = await run('count-stock', { day: daysAgo(1) });

  // A failure that was mended with another file.
  const mended = await update('kestrel', 12, 22_400, 15_230);
  await operator.setNote(mended, 'One price had lost a digit. Kestrel sent the list again.');
  await ended(
    await operator.restart(mended, { parameters: { input: await upload('kestrel-12-mended.csv', prices(22_400)) } }),
  );

  // A file that was wrong throughout, and so was started over.
  const wrong = await settle(3, 42_000, 90, 'FAILED');
  await ended(
    await operator.startOver(wrong, { parameters: { input: await upload('payments-resent.csv', payments(42_000)) } }),
  );

  // A day with far fewer payments than usual.
  await settle(2, 1900);

  // Skips of three causes, of which one record is corrected and replayed.
  const skipping = await settle(1, 46_300, 1700);
  const [first] = (await explorer.skipped(skipping, { limit: 1 })).items;
  if (!first) throw new Error(`#${skipping} should have skipped records.`);
  await operator.correctSkipped(skipping, first.id, { ...(first.record as object), currency: 'EUR' });
  await ended(await operator.replay(skipping, { ids: [first.id] }));

  const stopped = await operator.launch('track-parcels', { parameters: { depot: 'west', parcels: 30_000 } });
  await settle(0, 43_800, 260, 'FAILED');
  await update('alpina', 36, 19_400, 2210);
  await operator.stop(stopped.id);
  await ended(stopped, 'STOPPED');

  const running = await operator.launch('track-parcels', { parameters: { depot: 'north', parcels: 400_000 } });
  const failed = await update('nordwerk', 48, 64_000, 41_216);
  return { failed, skipping, partitioned, running: running.id };
}
