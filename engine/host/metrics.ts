import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Repository } from '../repository/repository.ts';
import * as figures from '../repository/unattended/figures.ts';
import type { Execution } from '../views/execution.ts';

const SECONDS = [0.1, 1, 5, 15, 60, 300, 900, 3600, 14_400, 86_400];

// The process has one set, which cannot be stopped.
let ofProcess: Registry | undefined;

const secondsOf = ({ startedAt, endedAt }: Pick<Execution, 'startedAt' | 'endedAt'>): number =>
  startedAt && endedAt ? (Date.parse(endedAt) - Date.parse(startedAt)) / 1000 : 0;

/** Every server reports on all runs of the repository, whoever ran them. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #upSince = new Date().toISOString();
  readonly #jobSeconds: Histogram;
  readonly #stepSeconds: Histogram;
  readonly #records: Counter;

  constructor(repository: Repository) {
    const registers = [this.#registry];
    const stored = (name: string, help: string, labelNames: string[], read: typeof figures.openInstances): void => {
      const Kind = name.endsWith('_total') ? Counter : Gauge;
      async function collect(this: Pick<Counter, 'reset' | 'inc'>): Promise<void> {
        const values = await read(repository);
        this.reset();
        for (const { labels, value } of values) this.inc(labels, value);
      }
      new Kind({ name: `batchyard_${name}`, help, labelNames, registers, collect });
    };
    stored('executions_total', 'Executions that have ended', ['job_name', 'status'], figures.endedExecutions);
    stored(
      'open_instances',
      'Instances that are running, failed or stopped',
      ['job_name', 'status'],
      figures.openInstances,
    );
    stored(
      'last_success_timestamp_seconds',
      'When the newest completed run ended',
      ['job_name'],
      figures.lastSuccesses,
    );
    stored('records_per_second', 'The rate of the steps that are running', ['job_name', 'step'], figures.runningRates);
    stored(
      'next_firing_timestamp_seconds',
      'When a schedule is next due',
      ['job_name', 'schedule'],
      figures.nextFirings,
    );
    stored('waiting_firings', 'Firings that have yet to start', ['job_name'], figures.waitingFirings);
    stored('pending_alerts', 'Alerts that have yet to reach a receiver', ['receiver'], figures.pendingAlerts);

    const timed = (name: string, help: string, labelNames: string[]): Histogram =>
      new Histogram({ name: `batchyard_${name}_duration_seconds`, help, labelNames, buckets: SECONDS, registers });
    this.#jobSeconds = timed('job', 'How long executions took', ['job_name', 'status']);
    this.#stepSeconds = timed('step', 'How long steps took', ['job_name', 'step', 'status']);
    const labelNames = ['job_name', 'step', 'outcome'];
    this.#records = new Counter({
      name: 'batchyard_records_total',
      help: 'Records of runs that have ended',
      labelNames,
      registers,
    });
    if (!ofProcess) {
      ofProcess = new Registry();
      collectDefaultMetrics({ register: ofProcess });
    }
  }

  observe(execution: Execution): void {
    const { job: job_name, status, endedAt, steps } = execution;
    if (`${endedAt}` < this.#upSince) return;
    this.#jobSeconds.observe({ job_name, status }, secondsOf(execution));
    for (const step of steps) {
      const labels = { job_name, step: step.name };
      this.#stepSeconds.observe({ ...labels, status: step.status }, secondsOf(step));
      if (step.kind !== 'chunk') continue;
      const skipped = step.readSkipCount + step.processSkipCount + step.writeSkipCount;
      const counts = { read: step.readCount, written: step.writeCount, filtered: step.filterCount, skipped };
      for (const [outcome, count] of Object.entries(counts)) this.#records.inc({ ...labels, outcome }, count);
    }
  }

  /** In Prometheus's text format. `within` names the only jobs that it may speak of. */
  async text(within?: string[]): Promise<string> {
    const text = `${await this.#registry.metrics()}\n${await ofProcess?.metrics()}`;
    const isAllowed = (line: string): boolean => {
      const job = /^\w+\{(?:le="[^"]*",)?job_name="([^"]*)"/.exec(line)?.[1];
      return job === undefined ? !line.includes('job_name=') : (within?.includes(job) ?? true);
    };
    return within ? text.split('\n').filter(isAllowed).join('\n') : text;
  }
}
