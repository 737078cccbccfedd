import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type HostOptions, type HostProcess, signalRunner, startHost } from '../support/host-process.ts';
import { MODES } from './job/modes.ts';
import type { Plan } from './job/plan.ts';
import { Run, type Runner } from './run.ts';

const JOBS = fileURLToPath(new URL('./job/jobs', import.meta.url));
const ANNOUNCE = fileURLToPath(new URL('./job/announce.cjs', import.meta.url));
const WORKERS = 2;
/** The repository may be restarting. */
const RETRY_MS = 200;
const MAX_TRIES = 300;
const EXPLAIN_MS = 15_000;

/** What a trial launches. */
export interface Order extends Pick<HostOptions, 'connections'> {
  job: string;
  parameters: Record<string, unknown>;
}

/** A trial's processes: a host that launches its job, any workers, and others in place of those that are lost. */
export class Crew {
  /** Hosts that ended by themselves. */
  readonly crashes: string[] = [];
  readonly #plan: Plan;
  readonly #order: Order;
  readonly #options: HostOptions;
  readonly #all: HostProcess[] = [];
  readonly #onDuty = new Map<HostProcess, 'launcher' | 'worker'>();
  readonly #runs = new Map<number, Run>();
  readonly #retiring: Promise<unknown>[] = [];
  readonly #warnings: string[] = [];
  #dismissed = false;

  constructor(plan: Plan, options: HostOptions, order: Order = { job: 'chaos', parameters: { table: plan.table } }) {
    this.#order = order;
    this.#plan = plan;
    this.#options = { ...options, jobs: JOBS, connections: order.connections };
  }

  get launcher(): HostProcess {
    return this.#working('launcher')[0] ?? this.#start('launcher', { launching: true });
  }

  isWorker(host: HostProcess): boolean {
    return this.#onDuty.get(host) === 'worker';
  }

  replenish(): void {
    while (MODES[this.#plan.mode]?.workers && this.#working('worker').length < WORKERS) {
      const host = this.#start('worker', { resident: true, worker: { name: `w${this.#all.length}`, concurrency: 2 } });
      this.#persist(() => host.explorer.executions()).catch((error) => {
        if (this.isWorker(host)) this.#warnings.push(`A worker never came up: ${error.message}`);
      });
    }
  }

  /** Resumes the instance once `previous` has ended, unless the engine already has. Gives nothing if it has completed. */
  nextRun(previous: Run | undefined): Promise<Run | undefined> {
    this.replenish();
    const host = this.launcher;
    return this.#persist(async () => {
      if (previous) await host.operator.waitForEnd(previous.id);
      const { id } = await host.operator
        .launch(this.#order.job, { parameters: this.#order.parameters })
        .catch((error) => {
          if (error.code === 'already-running') return { id: error.executionId };
          return error.code === 'already-complete' ? { id: undefined } : Promise.reject(error);
        });
      return id === undefined ? undefined : this.#runOf(id).watchThrough(host);
    });
  }

  /** Takes the runner's host off duty, and ends it once the runner has done whatever it was going to do. */
  retire({ host, pid }: Runner): void {
    const retire = async () => {
      while (signalRunner(pid, 0) && !this.#dismissed) await sleep(50);
      await host.kill();
    };
    this.#onDuty.delete(host);
    this.#retiring.push(retire());
  }

  /** What is known of a run that does not move. */
  async explain(id: number): Promise<string> {
    const asking = this.launcher.explorer.execution(id).then(({ status, waitsFor }) => `${status} ${waitsFor ?? ''}`);
    const state = await Promise.race([asking.catch(String), sleep(EXPLAIN_MS, 'The launcher gives no answer.')]);
    return [state, ...new Set(this.#warnings.slice(-20))].join('\n');
  }

  async quiet(): Promise<void> {
    await Promise.all(this.#retiring);
  }

  async dismiss(): Promise<void> {
    this.#dismissed = true;
    await Promise.all(this.#all.map((host) => host.kill()));
  }

  #working(duty: string): HostProcess[] {
    return this.#all.filter((host) => this.#onDuty.get(host) === duty);
  }

  #start(duty: 'launcher' | 'worker', options: Partial<HostOptions>): HostProcess {
    if (this.#dismissed) throw new Error('The trial is over.');
    const builtIn = this.#order.connections && { NODE_OPTIONS: `--require ${JSON.stringify(ANNOUNCE)}` };
    const host = startHost(
      { ...this.#options, ...options },
      { env: { CHAOS_PLAN: JSON.stringify(this.#plan), ...builtIn } },
    );
    host.log.on('line', (id, line) => (id === 0 ? this.#warnings.push(line) : this.#runOf(id).hear(host, line)));
    host.child.on('exit', (code) => {
      this.#onDuty.delete(host);
      if (code !== null) this.crashes.push(`a ${duty} with code ${code}`);
    });
    this.#all.push(host);
    this.#onDuty.set(host, duty);
    return host;
  }

  #runOf(id: number): Run {
    if (!this.#runs.has(id)) this.#runs.set(id, new Run(id));
    return this.#runs.get(id) as Run;
  }

  async #persist<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (tries === MAX_TRIES || this.#dismissed) throw error;
        await sleep(RETRY_MS);
      }
    }
  }
}
