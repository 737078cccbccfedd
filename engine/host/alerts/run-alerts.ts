import type { Repository } from '../../repository/repository.ts';
import { median } from '../../repository/statistics.ts';
import { type NewAlert, newestAlert } from '../../repository/unattended/alerts.ts';
import { inWords } from '../../repository/unusual.ts';
import type { AlertKind } from '../../views/alert.ts';
import type { AlertsConfig } from '../../views/alert-config.ts';
import type { Execution } from '../../views/execution.ts';
import { CAUSES, type Failure } from '../../views/failure.ts';
import type { EndingListener, EndingSource, Unfinished } from '../endings.ts';

/** Without a limit of its own, a run is too long at this many times the usual, and at least this much more. */
const TIMES_USUAL = 3;
const MARGIN_MS = 300_000;
const FEWEST_RUNS = 5;

/** Where executions come from. */
export interface AlertSource extends EndingSource {
  /** The console's page for one of them. */
  pathOf(executionId: number): string;
  /** May pass over a look, to spare a database that is someone else's. */
  pace?(look: () => Promise<void>): Promise<void>;
}

function failureInWords({ id }: Execution, failure: Failure | null): string {
  const { step, record, kind } = failure ?? {};
  const at =
    record && `, at ${record.line === null ? 'record' : 'line'} ${(record.line ?? record.number).toLocaleString('en')}`;
  const place = `${step ? ` in step "${step}"` : ''}${at ?? ''}`;
  return `Execution ${id} failed${place}.${kind && kind !== 'error' ? ` ${CAUSES[kind]}.` : ''}`;
}

/** Raises the alerts about one source's runs, which it knows through the explorer alone. */
export class RunAlerts implements EndingListener {
  readonly #repository: Repository;
  readonly #source: AlertSource;
  readonly #config: AlertsConfig;
  readonly #raise: (alert: NewAlert) => Promise<void>;
  /** For each run that has been going for a while: when it is too long, or Infinity once that is told. */
  #limitsMs = new Map<number, number>();

  constructor(
    repository: Repository,
    source: AlertSource,
    config: AlertsConfig,
    raise: (alert: NewAlert) => Promise<void>,
  ) {
    this.#repository = repository;
    this.#source = source;
    this.#config = config;
    this.#raise = raise;
  }

  async onEnded(execution: Execution): Promise<void> {
    const { id, status, failure, unusual } = execution;
    if (status === 'FAILED') {
      const kind = failure?.kind === 'died' ? 'died' : 'failed';
      await this.#tell(kind, execution, failureInWords(execution, failure), failure?.message);
    }
    if (status !== 'COMPLETED') return;
    const recovery = await this.#recoveryOf(execution);
    if (recovery) await this.#tell('recovered', execution, recovery);
    if (unusual.length > 0) await this.#tell('unusual', execution, `Execution ${id} completed. ${unusual.join('. ')}.`);
  }

  async onRunning(executions: Unfinished[]): Promise<void> {
    const limits = new Map<number, number>();
    const now = executions.length > 0 ? (await this.#repository.now()).getTime() : 0;
    for (const execution of executions) {
      const { id, job, startedAt } = execution;
      const ms = startedAt ? now - Date.parse(startedAt) : 0;
      const seconds = Object.hasOwn(this.#config.tooLongSeconds, job) ? this.#config.tooLongSeconds[job] : undefined;
      if (seconds === undefined && ms < MARGIN_MS) continue;
      const limit = this.#limitsMs.get(id) ?? (seconds === undefined ? await this.#usualLimit(job) : seconds * 1000);
      if (ms > limit)
        await this.#tell('too-long', execution, `Execution ${id} is still running after ${inWords(limit)}.`);
      limits.set(id, ms > limit ? Infinity : limit);
    }
    this.#limitsMs = limits;
  }

  async #usualLimit(job: string): Promise<number> {
    const { runs } = await this.#source.explorer.jobHistory(job);
    const durations = runs.flatMap(({ status, durationMs }) => (status === 'COMPLETED' ? (durationMs ?? []) : []));
    if (durations.length < FEWEST_RUNS) return Infinity;
    return Math.max(TIMES_USUAL * median(durations), median(durations) + MARGIN_MS);
  }

  /** A restart has completed its instance, or the job's first run since a failure has. */
  async #recoveryOf({ id, job, instanceId, attempt }: Execution): Promise<string | null> {
    const earlier = { job, executionId: { lt: id }, key: { startsWith: `${this.#source.name} ` } };
    const failed = { ...earlier, kind: { in: ['failed', 'died'] } };
    const own = attempt > 1 ? await newestAlert(this.#repository, { ...failed, instanceId }) : null;
    if (own) return `Execution ${id} has completed what execution ${own.executionId} left.`;
    const last = await newestAlert(this.#repository, failed);
    if (!last || (await newestAlert(this.#repository, { job, kind: 'recovered', id: { gt: last.id } }))) return null;
    const [newest] = (await this.#source.explorer.executions({ instanceId: last.instanceId ?? undefined, limit: 1 }))
      .items;
    const open = newest?.status === 'FAILED' ? ` Execution ${newest.id} still waits to be mended.` : '';
    return `Execution ${id} has completed, the first to do so since execution ${last.executionId} failed.${open}`;
  }

  #tell(kind: AlertKind, { id, job, instanceId }: Unfinished, message: string, error?: string): Promise<void> {
    const { name, pathOf } = this.#source;
    return this.#raise({
      key: `${name} ${kind} ${id}`,
      kind,
      job,
      executionId: id,
      instanceId,
      path: pathOf(id),
      message,
      error,
    });
  }
}
