import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { freshRepositoryUrl, openForTest, repositoryKinds, scratchFolder } from '../support/repositories.ts';
import { killTrial } from './kill-trial.ts';
import { startSlotServer } from './slot-server.ts';

// On PostgreSQL where there is one, since only there do transactions overlap. `npm run bench:unattended` fires 200.
test.each(repositoryKinds.slice(-1))(
  'on %s, with three servers and one killed, 50 firings give exactly 50 instances',
  async (kind) => {
    const [data, url] = [scratchFolder(), await freshRepositoryUrl(kind)];
    const repository = await openForTest(url);
    const victim = fork(new URL('slot-process.mjs', import.meta.url), [data, url]);
    const exited = once(victim, 'exit');
    const kill = async () => {
      victim.kill('SIGKILL');
      await exited;
    };
    onTestFinished(kill);
    await once(victim, 'message');
    for (const _survivor of [1, 2]) onTestFinished(await startSlotServer(data, url));

    const result = await killTrial(repository, 50, 0.3, kill);
    expect(result).toMatchObject({ firings: 50, started: 50, instances: 50, executions: 50 });
    expect(result.killedAfter).toBeLessThan(50);
  },
  300_000,
);
