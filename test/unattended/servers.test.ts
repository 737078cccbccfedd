import { fork } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { freshRepositoryUrl, openForTest, repositoryKinds, scratchFolder } from '../support/repositories.ts';
import { killTrial } from './kill-trial.ts';

// On PostgreSQL where there is one, since only there do transactions overlap.
test.each(repositoryKinds.slice(-1))(
  'on %s, with three servers and one killed at random, 200 firings give exactly 200 instances',
  async (kind) => {
    const [data, url] = [scratchFolder(), await freshRepositoryUrl(kind)];
    const repository = await openForTest(url);
    const servers = [1, 2, 3].map(() => {
      const child = fork(new URL('slot-server.ts', import.meta.url), [data, url], {
        execArgv: ['--import', 'jiti/register'],
      });
      const exited = once(child, 'exit');
      const kill = async () => {
        child.kill('SIGKILL');
        await exited;
      };
      onTestFinished(kill);
      return { ready: once(child, 'message'), kill };
    });
    await Promise.all(servers.map(({ ready }) => ready));
    const lots = fc.tuple(fc.constantFrom(...servers), fc.integer({ min: 10, max: 70 }));
    const [[victim, percent]] = fc.sample(lots, { seed: kind.length, numRuns: 1 });
    const result = await killTrial(repository, 200, percent / 100, victim.kill);
    expect(result).toMatchObject({ firings: 200, started: 200, instances: 200, executions: 200 });
    expect(result.killedAfter).toBeLessThan(200);
  },
  600_000,
);
