import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Execution } from '../../engine/views/execution.ts';
import { startServer, type TestServer } from '../../test/support/server.ts';
import type { Lab } from './lab.ts';
import { type CommandOptions, type Measurement, measureCommand } from './measure.ts';
import type { Trial } from './workload.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
export const JOBS = pathOf('../jobs');

type Parameters = Record<string, string | number>;

/** Runs `batchyard ARGS --json` with default settings. */
export async function command(
  lab: Pick<Lab, 'folder'>,
  args: string[],
  { env, exitCode }: CommandOptions = {},
): Promise<{ execution: Execution; measurement: Required<Measurement> }> {
  const { stdout, ...figures } = await measureCommand(
    process.execPath,
    [pathOf('../../dist/cli/main.js'), ...args, '--json'],
    { cwd: lab.folder, env: { BATCHYARD_JOBS: JOBS, ...env }, exitCode },
  );
  const execution: Execution = JSON.parse(stdout);
  return { execution, measurement: { ...figures, jobMs: durationOf(execution) } };
}

export function runArguments(job: string, parameters: Parameters): string[] {
  return ['run', job, '--next', ...Object.entries(parameters).map(([name, value]) => `${name}=${value}`)];
}

export function viaCli(lab: Lab, job: string, parameters: Parameters = {}): () => Promise<Measurement> {
  const args = runArguments(job, parameters);
  let compiled: Promise<unknown> | undefined;
  return async () => {
    // The first use of a job file compiles it, as javac has compiled the other side.
    compiled ??= command(lab, [...args, '--plan']);
    await compiled;
    return (await command(lab, args)).measurement;
  };
}

export function viaEachInterface(lab: Lab, job: string, parameters: Parameters = {}): Trial['sides'] {
  return {
    async library() {
      const args = [pathOf('library.mjs'), join(JOBS, `${job}.ts`), JSON.stringify(parameters)];
      const { stdout, ...figures } = await measureCommand(process.execPath, args, { cwd: lab.folder });
      return { ...figures, jobMs: durationOf(completed(JSON.parse(stdout))) };
    },
    CLI: viaCli(lab, job, parameters),
    async server() {
      const { operator } = (await lab.server(batchyardServer)).client;
      const { id } = await operator.launch(job, { parameters, next: true });
      return { jobMs: durationOf(completed(await operator.waitForEnd(id))) };
    },
  };
}

/** Returns once it has loaded every job file, which it does as it starts. */
export async function batchyardServer({ inputs, folder }: Lab): Promise<TestServer> {
  const server = await startServer({ jobs: JOBS, config: { inputFolders: [inputs], outputFolders: [folder] } });
  const isLoading = async (): Promise<boolean> =>
    (await server.client.explorer.jobs()).items.some(({ problem }) => problem?.includes('still loading'));
  while (await isLoading()) await sleep(200);
  return server;
}

export function completed(execution: Execution): Execution {
  if (execution.status === 'COMPLETED') return execution;
  throw new Error(`${execution.job} ended ${execution.status}: ${execution.failure?.message}`);
}

export function durationOf({ createdAt, endedAt }: Execution): number {
  return Date.parse(endedAt as string) - Date.parse(createdAt);
}
