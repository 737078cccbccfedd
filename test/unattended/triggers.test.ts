import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cell, csvReader, defineJob, inputFile, z } from 'batchyard';
import { describe, expect, test } from 'vitest';
import { FileWatch } from '../../engine/host/schedules/file-watch.ts';
import { scheduleSync } from '../../engine/host/schedules/sync.ts';
import { scratchFolder } from '../support/repositories.ts';
import { openSite } from './support.ts';

describe('a file trigger', () => {
  async function open(trigger = {}, identifying = false) {
    const inbox = join(scratchFolder(), 'inbox');
    mkdirSync(inbox);
    const written: number[] = [];
    const load = defineJob({
      name: 'load',
      parameters: z.object({ input: inputFile().meta({ identifying }) }),
      triggers: [{ file: `${inbox}/*`, settleSeconds: 0.2, ...trigger }],
      steps: (step) => [
        step
          .chunk('load', { size: 1 })
          .read(({ parameters }) => csvReader(parameters.input, { schema: z.object({ n: cell.int() }) }))
          .writeChunk((items) => void written.push(...items.map(({ n }) => n))),
      ],
    });
    const site = await openSite([load]);
    const drop = (name: string, ...lines: unknown[]) => writeFileSync(join(inbox, name), `n\n${lines.join('\n')}\n`);
    await scheduleSync(site.repository, site.registry)();
    return { ...site, inbox, written, drop, watch: new FileWatch(site.repository) };
  }

  test.each([false, true])(
    'runs each content once, also if it came during downtime (path identifies: %s)',
    async (identifying) => {
      const { drop, written, ...site } = await open({}, identifying);
      drop('a.csv', 1);
      for (const name of ['.hidden.csv', 'b.csv.part']) drop(name, 9);
      const server = site.start();
      site.start().stop();
      await site.settled('load', ['COMPLETED']);
      await server.stop();

      drop('copy.csv', 1);
      await sleep(20);
      drop('a.csv', 2);
      site.start();
      site.start();
      const firings = await site.settled('load', ['COMPLETED', 'skipped', 'COMPLETED']);
      expect(firings[1].reason).toMatch(/same content has arrived before, as .*a\.csv/);
      expect(written).toEqual([1, 2]);
    },
  );

  test('waits while the file grows', async () => {
    const { drop, watch, ...site } = await open();
    drop('a.csv', 1);
    for (let line = 2; line < 6; line++) {
      await watch.look();
      await sleep(100);
      appendFileSync(join(site.inbox, 'a.csv'), `${line}\n`);
    }
    expect(await site.firings('load')).toEqual([]);
    site.start();
    await site.settled('load', ['COMPLETED']);
    expect(site.written).toEqual([1, 2, 3, 4, 5]);
  });

  test('waits for the marker, if it has one', async () => {
    const { drop, watch, ...site } = await open({ marker: '.done', settleSeconds: 0.001 });
    drop('a.csv', 1);
    for (let look = 0; look < 3; look++) await watch.look();
    expect(await site.firings('load')).toEqual([]);
    writeFileSync(join(site.inbox, 'a.csv.done'), '');
    await watch.look();
    expect(await site.firings('load')).toMatchObject([{ file: join(site.inbox, 'a.csv') }]);
  });

  test('gives another file its own instance after a failure, and resumes the mended one', async () => {
    const { drop, ...site } = await open();
    site.start();
    drop('a.csv', 1, 'two', 3);
    await site.settled('load', ['FAILED']);
    drop('b.csv', 10);
    await site.settled('load', ['FAILED', 'COMPLETED']);
    drop('a.csv', 1, 2, 3);
    await site.settled('load', ['COMPLETED', 'COMPLETED', 'COMPLETED']);
    expect(site.written).toEqual([1, 10, 2, 3]);
  });

  test('leaves a file that a person has run already', async () => {
    const { drop, ...site } = await open();
    drop('a.csv', 1);
    await sleep(20);
    await site.run('load', { input: join(site.inbox, 'a.csv') });
    site.start();
    await site.settled('load', ['skipped']);
    expect(site.written).toEqual([1]);
  });
});

describe("a trigger on another job's end", () => {
  const job = (name: string, triggers = []) =>
    defineJob({
      name,
      triggers,
      parameters: z.object({ day: z.string() }),
      steps: (step) => [
        step.tasklet('work', ({ parameters }) => {
          if (name === 'load' && parameters.day === 'bad') throw new Error('no');
        }),
      ],
    });
  const parameters = { day: '{{parameters.day}}' };

  test('fires once for the statuses that it names, also for an end during downtime', async () => {
    const site = await openSite([
      job('load'),
      job('report', [{ after: 'load', parameters }]),
      job('mend', [{ after: 'load', on: ['FAILED'], parameters }]),
    ]);
    await site.run('load', { day: 'before' });
    const server = site.start();
    await Promise.all([site.scheduleOf('report'), site.scheduleOf('mend')]);
    await site.run('load', { day: 'bad' });
    await site.settled('mend', ['COMPLETED']);
    await server.stop();

    const { id } = await site.run('load', { day: 'good' });
    site.start();
    site.start();
    const [firing] = await site.settled('report', ['COMPLETED']);
    expect(firing.afterExecutionId).toBe(id);
    expect((await site.explorer.executions({ job: 'report' })).items).toMatchObject([{ parameters: { day: 'good' } }]);
    await site.settled('mend', ['COMPLETED']);
  });

  test('does not go round in a loop', async () => {
    const each = { day: '{{execution.id}}' };
    const site = await openSite([
      job('ping', [{ after: 'pong', parameters: each }]),
      job('pong', [{ after: 'ping', parameters: each }]),
    ]);
    site.start();
    await Promise.all([site.scheduleOf('ping'), site.scheduleOf('pong')]);
    await site.run('ping', { day: 'first' });
    const [firing] = await site.settled('ping', ['skipped']);
    expect(firing.reason).toBe('It would close a loop: ping → pong → ping.');
  });
});
