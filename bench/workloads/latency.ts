import { setTimeout as sleep } from 'node:timers/promises';
import { batchyardServer, command, runArguments } from '../harness/batchyard.ts';
import { orders } from '../harness/inputs.ts';
import type { Lab } from '../harness/lab.ts';
import { csvFile, postgresTable, type Target } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';

/** Time for the server to start its next runner. */
const REST_MS = 1500;
const CHUNK = 1000;

function restart(kind: 'table' | 'file', name: string, targetOf: (lab: Lab) => Target | Promise<Target>): Workload {
  return {
    name: `restart-${kind}`,
    title: `\`batchyard restart\` of CSV to ${name} at record 9,000,000, until it has committed a chunk and exited`,
    records: 10_000_000,
    target: '2,000 ms',
    async prepare(lab, records) {
      const { address, reset } = await targetOf(lab);
      let last = Math.round((0.9 * records) / CHUNK) * CHUNK;
      const parameters = { input: await orders(lab, records), [kind === 'file' ? 'output' : 'url']: address, last };
      await reset();
      let { execution } = await command(lab, runArguments(`${kind}-until`, parameters), { exitCode: 1 });
      const run = async () => {
        last += CHUNK;
        const ended = await command(lab, ['restart', String(execution.id), `last=${last}`], { exitCode: 1 });
        execution = ended.execution;
        if (execution.steps[0]?.readCount !== CHUNK)
          throw new Error(`No chunk was committed: ${execution.failure?.message}`);
        return { ...ended.measurement, jobMs: ended.measurement.processMs };
      };
      return { sides: { Batchyard: run } };
    },
  };
}

export const latency: Workload[] = [
  {
    name: 'launch',
    title: 'From a launch over HTTP to the code of the first step',
    rounds: 7,
    target: '200 ms',
    async prepare(lab) {
      const { operator, explorer } = (await lab.server(batchyardServer)).client;
      const launch = async () => {
        const sentAt = Date.now();
        const { id } = await operator.launch('empty', { parameters: {}, next: true });
        await operator.waitForEnd(id);
        const { arrivedAt } = (await explorer.execution(id)).context as { arrivedAt: number };
        return { jobMs: arrivedAt - sentAt };
      };
      return { sides: { Batchyard: launch }, reset: () => sleep(REST_MS) };
    },
  },
  {
    name: 'empty-run',
    title: '`batchyard run` of an empty job, from start to exit',
    rounds: 7,
    target: '800 ms',
    async prepare(lab) {
      const run = async () => {
        const { measurement } = await command(lab, runArguments('empty', {}));
        return { ...measurement, jobMs: measurement.processMs };
      };
      return { sides: { Batchyard: run } };
    },
  },
  restart('table', 'PostgreSQL', postgresTable),
  restart('file', 'CSV', csvFile),
];
