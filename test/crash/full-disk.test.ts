import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/repositories.ts';
import { ALL, eventually, freshTarget, Instance, querySqlite, readNumbers, Stage } from './stage.ts';

const MOUNT = ['--map-root-user', '--mount', 'sh', '-c', 'mount -t tmpfs -o size=8m tmpfs "$0" && echo && cat'];
const canMount = spawnSync('unshare', [...MOUNT, import.meta.dirname]).status === 0;
if (!canMount) console.warn('The tests on a full disk were left out, because `unshare` cannot mount one here.');

/** A small file system in a namespace of its own, which goes with the test. */
async function smallDisk() {
  const folder = scratchFolder();
  const holder = spawn('unshare', [...MOUNT, folder]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  const fromOutside = (name: string) => `/proc/${holder.pid}/root${join(folder, name)}`;
  const enter = [`--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials', process.execPath];
  return {
    folder,
    fromOutside,
    inside: { execPath: 'nsenter', execArgv: enter },
    fill() {
      expect(() => writeFileSync(fromOutside('ballast'), Buffer.alloc(9 * 2 ** 20))).toThrow(/ENOSPC/);
      return () => rmSync(fromOutside('ballast'));
    },
  };
}

describe.skipIf(!canMount)('a full disk', () => {
  test.each(['numbers.csv', 'numbers.db'])(
    'under %s fails the run, and a restart with room finishes it',
    async (name) => {
      const disk = await smallDisk();
      const isFile = name.endsWith('.csv');
      const copy = (await freshTarget('sqlite')).url.slice('sqlite:'.length);
      if (!isFile) copyFileSync(copy, disk.fromOutside(name));
      const job = new Instance(`${isFile ? '' : 'sqlite:'}${join(disk.folder, name)}`);
      const { operator } = new Stage().host({}, disk.inside);
      const goOn = job.cue(1, 250);
      const { id } = await operator.launch('numbers', job);
      await job.reached(1);
      const makeRoom = disk.fill();
      goOn();

      const failed = await operator.waitForEnd(id);
      expect(failed).toMatchObject({ status: 'FAILED', failure: { message: expect.stringContaining('disk is full') } });
      expect(existsSync(disk.fromOutside('numbers.csv'))).toBe(false);
      makeRoom();
      const { steps } = await operator.waitForEnd((await operator.restart(id)).id);
      expect(failed.steps[0].writeCount + steps[0].writeCount).toBe(1000);
      copyFileSync(disk.fromOutside(name), copy);
      const rows = isFile ? readNumbers(copy) : querySqlite(copy, 'SELECT id FROM numbers');
      expect(rows.map((row) => row.id)).toEqual(ALL);
    },
  );

  test('under the repository holds the run up until there is room', async () => {
    const [disk, target] = [await smallDisk(), await freshTarget('file')];
    const job = new Instance(target.url);
    const host = new Stage({ databaseUrl: `sqlite:${join(disk.folder, 'repository.db')}` }).host({}, disk.inside);
    const warnings: string[] = [];
    host.log.on('line', (_, line) => warnings.push(line));
    const goOn = job.cue(1, 250);
    const { id } = await host.operator.launch('numbers', job);
    await job.reached(1);
    const makeRoom = disk.fill();
    goOn();

    await eventually(() => expect(warnings).toContain("The repository's disk is full. Runs wait for it."));
    makeRoom();
    expect(await host.operator.waitForEnd(id)).toMatchObject({ status: 'COMPLETED', attempt: 1 });
    expect(await target.ids()).toEqual(ALL);
  });
});
