import { EventEmitter, once } from 'node:events';
import { basename } from 'node:path';
import { STOPPED } from '../define/flow-walk.ts';
import { passwordsIn, Redactor } from '../define/secrets.ts';
import { Admission } from '../operate/admission.ts';
import type { Runner, Runners } from '../operate/runners.ts';
import type { Vault } from '../operate/vault.ts';
import { endExecution } from '../repository/recording/endings.ts';
import { findLeases, renewLeases } from '../repository/recording/ownership.ts';
import type { JobExecution } from '../repository/repository.ts';
import { Refusal } from '../views/refusal.ts';
import { OWNER } from './owner.ts';
import { type Repeater, repeat } from './repeat.ts';
import { afterOwnSeconds, starvedMs } from './runner/patience.ts';
import { RunnerDied, type RunnerProcess } from './runner/process.ts';
import type { RunnerPool } from './runner-pool.ts';
import { Supervisor, type SupervisorParts } from './supervisor.ts';
import { RENEWALS_PER_LEASE, recover, sweep } from './sweep.ts';

const WATCH_MS = 200;
/** For loading a file, checking parameters, or a preview. */
const ANSWER_SECONDS = 15;

export type HostParts = Pick<SupervisorParts, 'repository' | 'settings' | 'onLog' | 'onError' | 'network'> &
  Pick<Runners, 'role' | 'hasWorkers'> & {
    /** A run has ended, or has begun to wait. */
    onTurnover(): void;
    pool: RunnerPool;
    vault: Vault;
  };

/** Owns this process's runners and their executions' leases. It never loads job code, so no job can hold it up. */
export class Host implements Runners {
  readonly owner = OWNER;
  readonly leaseMs: number;
  readonly maxConcurrentRuns: number;
  readonly role: Runners['role'];
  readonly hasWorkers: boolean;
  readonly admission: Admission;
  /** The waiting runs that are this host's to start. They have leases, so that they end if it dies. */
  readonly #waiting = new Set<number>();
  readonly #parts: HostParts;
  readonly #runs = new Map<Supervisor, Promise<void>>();
  readonly #endings = new EventEmitter().setMaxListeners(0);
  readonly #watch: Repeater;
  #renewedAt = 0;
  #closing = false;

  constructor(parts: HostParts) {
    this.#parts = parts;
    this.leaseMs = parts.settings.leaseSeconds * 1000;
    this.maxConcurrentRuns = parts.settings.maxConcurrentRuns;
    this.role = parts.role;
    this.hasWorkers = parts.hasWorkers;
    this.admission = new Admission(parts.repository, this, parts.vault);
    this.#watch = repeat(Math.min(WATCH_MS, this.leaseMs / 10), () => this.#keepLeases(), parts.onError);
  }

  /** The executions that its runners are at work on, each runner's outermost. */
  get running(): number[] {
    return [...this.#runs.keys()].flatMap(({ held }) => held.slice(0, 1));
  }

  get isHolding(): boolean {
    return this.#waiting.size > 0;
  }

  hold({ id, owner, remote }: JobExecution): void {
    // A command would take longer to open the queue than a worker takes to find the run.
    if (remote && this.role !== 'command' && !this.#closing) this.#parts.network.offerRun();
    if (owner === this.owner) this.#waiting.add(id);
    this.#parts.onTurnover();
  }

  acquire(file: string): Runner {
    if (this.#closing) throw new Refusal('unavailable', 'Batchyard is shutting down, and starts nothing more.');
    const { pool } = this.#parts;
    const runner = pool.take(file);
    const { service } = runner;
    let started = false;
    return {
      describe: (...values) => answered(runner, file, service.describe(...values)),
      prepare: (...values) => answered(runner, file, service.prepare(...values)),
      preview: (...values) => answered(runner, file, service.preview(...values)),
      discard: (...values) => answered(runner, file, service.discard(...values)),
      start: (...values) => {
        started = true;
        this.#waiting.delete(values[1].id);
        const onEnded = (id: number): void => {
          this.#endings.emit(String(id));
          this.#parts.onTurnover();
        };
        const supervisor = new Supervisor(runner, {
          ...this.#parts,
          admission: this.admission,
          recover: (id) => this.recover(id),
          onEnded,
        });
        const run = supervisor.run(...values).then(() => pool.dismiss(runner));
        this.#runs.set(
          supervisor,
          run.finally(() => this.#runs.delete(supervisor)),
        );
        if (this.#closing) supervisor.stop();
      },
      release: (loaded) => {
        if (started) return;
        if (loaded) pool.keepLoaded(loaded, runner);
        else void pool.dismiss(runner);
      },
    };
  }

  recover(executionId: number): Promise<void> {
    return recover(this.#parts.repository, this.leaseMs, executionId);
  }

  async nextChange(executionId: number, signal?: AbortSignal): Promise<void> {
    const enough = new AbortController();
    const giveUp = (): void => enough.abort();
    const timer = setTimeout(giveUp, WATCH_MS);
    signal?.addEventListener('abort', giveUp);
    await once(this.#endings, String(executionId), enough).catch(() => {});
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
    // With no server about, nobody else would notice that its host has died.
    if (![...this.#runs.keys()].some(({ held }) => held.includes(executionId)))
      await sweep(this.#parts.repository, this.leaseMs, [executionId]);
  }

  wake(): void {
    this.#watch.wake();
  }

  /** Stops every run at its next commit, and waits for that. */
  async close(): Promise<void> {
    this.#closing = true;
    for (const supervisor of this.#runs.keys()) supervisor.stop();
    while (this.#runs.size > 0) await Promise.all(this.#runs.values());
    await this.#watch.stop();
    // If the repository is away, their leases lapse.
    for (const id of this.#waiting) await endExecution(this.#parts.repository, id, STOPPED).catch(this.#parts.onError);
    await this.#parts.pool.close();
  }

  /** Renews the leases when that is due, and passes on what others have written: stop requests, and endings. */
  async #keepLeases(): Promise<void> {
    const { repository } = this.#parts;
    const held = [...this.#runs.keys()].flatMap((supervisor) => supervisor.held.map((id) => ({ id, supervisor })));
    const ids = [...held.map(({ id }) => id), ...this.#waiting];
    if (ids.length === 0) return;
    const leases = await findLeases(repository, ids);
    for (const id of ids) if (!leases.some((lease) => lease.id === id)) this.#waiting.delete(id);
    for (const { id, supervisor } of held)
      supervisor.heed(
        id,
        leases.find((lease) => lease.id === id),
      );
    // The steady clock stands still while a laptop sleeps, so a grace is a reason to renew too.
    const due = performance.now() - this.#renewedAt >= this.leaseMs / RENEWALS_PER_LEASE;
    if (!due && !leases.some(({ leaseInGrace }) => leaseInGrace)) return;
    await renewLeases(repository, ids, this.leaseMs);
    this.#renewedAt = performance.now();
  }
}

/** A runner that dies or hangs before it has an execution is a refusal. */
async function answered<T>(runner: RunnerProcess, file: string, answer: Promise<T>): Promise<T> {
  const hung = `It gave no answer in ${ANSWER_SECONDS} s: look for an endless loop or wait.`;
  const callOff = afterOwnSeconds(
    ANSWER_SECONDS,
    () => starvedMs(runner.pid),
    () => runner.kill(hung),
  );
  try {
    return await answer;
  } catch (error) {
    const redactor = new Redactor().add(passwordsIn({ ...process.env }));
    if (error instanceof Refusal) {
      const { code, message, ...details } = redactor.data(error.body, ['code']);
      throw new Refusal(code, message, details);
    }
    const message =
      error instanceof RunnerDied
        ? `${basename(file)} does not load. ${error.message}`
        : `${basename(file)}: ${(error as Error).message}`;
    throw new Refusal('job-not-loaded', redactor.text(message));
  } finally {
    callOff();
  }
}
