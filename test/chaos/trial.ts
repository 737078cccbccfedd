import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type HostProcess, signalRunner, startHost } from '../support/host-process.ts';
import { type Proxy as DatabaseProxy, startProxy } from '../support/proxy.ts';
import { asCsv, drawInput, type InputRecord } from './input.ts';
import { MODES } from './job/modes.ts';
import type { Plan } from './job/plan.ts';
import type { Random } from './random.ts';
import { Run } from './run.ts';
import type { Servers, SharedServer } from './servers.ts';
import { type OpenTarget, TARGETS, type Target } from './targets.ts';

const JOBS = fileURLToPath(new URL('./job/jobs', import.meta.url));
const LEASE_SECONDS = 1.5;
const LATENCY_MS = 2;

export interface Setup {
  number: number;
  target: string;
  mode: string;
  repository: string;
  records: number;
}

/** A database as the engine reaches it: on a server, that is through a proxy. */
export interface Place {
  url: string;
  server?: SharedServer;
  proxy?: DatabaseProxy;
}

/** One job instance with its input, target, repository and processes. */
export class Trial {
  readonly folder = mkdtempSync(join(tmpdir(), 'batchyard-chaos-'));
  readonly setup: Setup;
  readonly random: Random;
  readonly signal: AbortSignal;
  input: InputRecord[] = [];
  output!: OpenTarget;
  target!: Place;
  repository!: Place;
  plan!: Plan;
  /** The newest attempt. There is none once the instance has completed. */
  run: Run | undefined;
  readonly #hosts: HostProcess[] = [];
  readonly #retiring: Promise<unknown>[] = [];

  constructor(setup: Setup, random: Random, signal: AbortSignal) {
    this.setup = setup;
    this.random = random;
    this.signal = signal;
  }

  get host(): HostProcess {
    return this.#hosts.at(-1) as HostProcess;
  }

  async prepare(servers: Servers): Promise<void> {
    const { folder, random } = this;
    const { number, mode, records } = this.setup;
    const target = TARGETS[this.setup.target] as Target;
    const table = `trial_${number}`;
    const parts = MODES[mode]?.parts ?? 1;
    mkdirSync(join(folder, 'out'));
    this.input = drawInput(records, random, target.refuses);
    for (let part = 0; part < parts; part++) {
      const slice = this.input.slice((records * part) / parts, (records * (part + 1)) / parts);
      writeFileSync(join(folder, `in-${part}.csv`), asCsv(slice));
    }
    this.output = await target.open({ folder, table, servers });
    this.target = await reach(this.output.url ?? '', this.output.server, LATENCY_MS);
    const server = this.setup.repository === 'postgres' ? await servers.get('repository') : undefined;
    const url = (await server?.alone(server.createDatabase)) ?? `sqlite:${join(folder, 'repository.db')}`;
    this.repository = await reach(url, server, 0);
    const [writer, chunkSize] = [random.pick(target.writers), random.pick([13, 25, 60])];
    this.plan = { mode, writer, folder, url: this.target.url, table, chunkSize, records };
  }

  async launch(where?: 'on a new host'): Promise<Run | undefined> {
    this.signal.throwIfAborted();
    if (where || !this.host?.child.connected || this.host.child.signalCode) {
      const options = { jobs: JOBS, data: this.folder, databaseUrl: this.repository.url, launching: true };
      this.#hosts.push(
        startHost({ ...options, leaseSeconds: LEASE_SECONDS }, { CHAOS_PLAN: JSON.stringify(this.plan) }),
      );
    }
    this.run = await Run.launch(this.host, this.plan.table, this.signal);
    return this.run;
  }

  /** Ends a replaced host, once its runner has done whatever it was going to do. */
  retire({ host, runnerPid }: Run): void {
    const retire = async () => {
      while (signalRunner(runnerPid, 0) && !this.signal.aborted) await sleep(50);
      await host.kill();
    };
    this.#retiring.push(retire());
  }

  async quiet(): Promise<void> {
    await Promise.all(this.#retiring);
  }

  async close(keepFolder: boolean): Promise<void> {
    if (this.run?.live) signalRunner(this.run.runnerPid, 'SIGKILL');
    await Promise.all(this.#hosts.map((host) => host.kill()));
    await Promise.all([this.target?.proxy?.close(), this.repository?.proxy?.close()]);
    if (!keepFolder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function reach(url: string, server: SharedServer | undefined, latencyMs: number): Promise<Place> {
  if (!server) return { url };
  const proxy = await startProxy(url, latencyMs);
  return { url: proxy.url, server, proxy };
}
