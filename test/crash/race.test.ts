import { expect, test } from 'vitest';
import { freshRepositoryUrl, repositoryKinds } from '../support/repositories.ts';
import { Stage } from './stage.ts';

const jobsModule = new URL('./race-jobs.mjs', import.meta.url).href;
const ONE_RUNS = [...Array(7).fill('already-running'), 'started'];

test.each(repositoryKinds)(
  'of 8 processes that launch or restart one instance on %s, one runs; with 8 dates, all do',
  async (kind) => {
    const stage = new Stage({ databaseUrl: await freshRepositoryUrl(kind) });
    const hosts = Array.from({ length: 8 }, () => stage.host({ jobsModule, leaseSeconds: 120 }));
    await Promise.all(hosts.map(({ explorer }) => explorer.executions()));
    const race = async (act) => {
      const results = await Promise.allSettled(hosts.map(({ operator }, index) => act(operator, index)));
      return results.map(({ reason }) => (reason ? (reason.code ?? reason.message) : 'started')).sort();
    };
    const launch = (operator, day: string) => operator.launch('until-stopped', { parameters: { day } });
    const [{ operator, explorer }] = hosts;

    expect(await race((each) => launch(each, 'the same'))).toEqual(ONE_RUNS);
    const [{ id }] = (await explorer.executions()).items;
    await operator.stop(id);
    await operator.waitForEnd(id);
    expect(await race((each) => each.restart(id))).toEqual(ONE_RUNS);
    expect(await race((each, index) => launch(each, `day ${index}`))).toEqual(Array(8).fill('started'));
    expect((await explorer.executions()).items).toHaveLength(10);
  },
);
