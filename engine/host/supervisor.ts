import type { Assignment, PreparedLaunch } from '../define/assignment.ts';
import { failed, STOPPED } from '../define/flow-walk.ts';
import type { Outcome } from '../define/journal.ts';
import { secretsOf } from '../define/secrets.ts';
import type { Admission } from '../operate/admission.ts';
import { patiently } from '../repository/patience.ts';
import { assignmentFor } from '../repository/recording/assignments.ts';
import { endExecution } from '../repository/recording/endings.ts';
import type { Lease } from '../repository/recording/ownership.ts';
import type { JobExecution } from '../repository/repository.ts';
import { admitChild } from './child-job.ts';
import { createJournal, redacted } from './journal.ts';
import type { Network } from './remote/network.ts';
import { Senders } from './remote/senders.ts';
import { RunLog, type RunLogParts } from './run-log.ts';
import { RunnerDied, type RunnerProcess } from './runner/process.ts';

/** How long job code has to notice that its time is up, before its process is killed. */
const OVERTIME_MS = 5_000;

export interface SupervisorParts extends RunLogParts {
  admission: Admission;
  network: Network;
  recover(executionId: number): Promise<void>;
  onEnded(executionId: number): void;
}

/** Sees one runner through its execution, and those of any job steps. Whatever the runner leaves unfinished, it ends. */
export class Supervisor {
  /** The executions that are running here, the innermost last. */
  readonly held: number[] = [];
  readonly #runner: RunnerProcess;
  readonly #parts: SupervisorParts;
  readonly #log: RunLog;
  readonly #senders: Senders;
  readonly #deadlines = new Map<string, NodeJS.Timeout>();
  /** Those whose end the runner has reported. */
  readonly #ending = new Set<number>();
  #verdict: Outcome | undefined;

  constructor(runner: RunnerProcess, parts: SupervisorParts) {
    const log = new RunLog(parts);
    this.#runner = runner;
    this.#parts = parts;
    this.#log = log;
    this.#senders = new Senders(parts, log);
    runner.listener = {
      ...log.listener,
      journal: createJournal(parts.repository, log.redactor, {
        ...parts,
        ...this.#senders.calls,
        liveWorkers: () => parts.network.liveWorkers(),
        stepBegan: (executionId, stepId) => {
          log.speaker = { executionId, stepId };
        },
        stepEnded: (stepId) => this.#senders.cancel(stepId),
        beforeEnd: () => log.settle(),
        ending: (id) => void this.#ending.add(id),
        ended: (id) => this.#letGo(id),
        setDeadline: async (id, step, seconds) => this.#setDeadline(id, step, seconds),
        launchChild: async (parentId, stepId, asked) => {
          const { child, launch } = await admitChild(parts, { parentId, stepId }, asked);
          return child.status === 'COMPLETED' ? { exitCode: child.exitCode } : this.#take(child, launch);
        },
      }),
    };
  }

  /** Never rejects. */
  async run(file: string, execution: JobExecution, launch: PreparedLaunch): Promise<void> {
    const { repository, onError } = this.#parts;
    let outcome = failed('The runner left without reporting an end.', null);
    try {
      await this.#runner.service.execute(file, await this.#take(execution, launch));
    } catch (error) {
      outcome = this.#verdict ?? outcomeOfLoss(error);
    }
    for (const timer of this.#deadlines.values()) clearTimeout(timer);
    this.#senders.cancel();
    await this.#runner.dismiss();
    await this.#log.settle();
    for (const id of this.held.toReversed()) {
      // If even this fails, the lease lapses and a sweep ends it.
      await patiently(() => endExecution(repository, id, redacted(outcome, this.#log.redactor)), onError).catch(
        onError,
      );
      this.#letGo(id);
    }
  }

  /** Acts on what the repository says of a held execution. Without a lease, someone else has ended it. */
  heed(id: number, lease: Lease | undefined): void {
    if (!this.held.includes(id) || this.#ending.has(id)) return;
    if (!lease) this.#kill(failed(`Execution ${id} was given up for dead.`, null, 'died'));
    else if (lease.forceStop) this.#kill(STOPPED);
    else if (lease.status === 'STOPPING') this.stop(id);
  }

  stop(executionId?: number): void {
    this.#runner.service.stop(executionId).catch(() => {});
  }

  #take(execution: JobExecution, launch: PreparedLaunch): Promise<Assignment> {
    const { job, parameters } = launch;
    this.#senders.launches.set(execution.id, launch);
    const { repository, onError } = this.#parts;
    if (!this.held.includes(execution.id)) this.held.push(execution.id);
    this.#log.speaker = { executionId: execution.id, stepId: null };
    this.#log.redactor.add(secretsOf(job.parameters, parameters));
    return patiently(() => assignmentFor(repository, execution, parameters), onError);
  }

  #letGo(id: number): void {
    if (this.held.includes(id)) this.held.splice(this.held.indexOf(id), 1);
    this.#parts.onEnded(id);
  }

  #setDeadline(id: number, step: string | null, seconds: number | null): void {
    const key = `${id} ${step}`;
    clearTimeout(this.#deadlines.get(key));
    this.#deadlines.delete(key);
    if (seconds === null) return;
    const message = `${step === null ? 'The job' : `Step "${step}"`} ran past its time limit of ${seconds} s, ignored the signal, and was killed.`;
    const kill = (): void => this.#kill(failed(message, null, 'timed-out'));
    this.#deadlines.set(key, setTimeout(kill, seconds * 1000 + OVERTIME_MS));
  }

  #kill(verdict: Outcome): void {
    this.#verdict ??= verdict;
    this.#runner.kill(verdict.failure?.message ?? 'The run was stopped by force.');
  }
}

function outcomeOfLoss(error: unknown): Outcome {
  if (!(error instanceof RunnerDied)) return failed(`The run could not go on: ${(error as Error).message}`, null);
  const outcome = failed(error.message, null, 'died');
  return { ...outcome, failure: outcome.failure && { ...outcome.failure, errors: error.death.errors } };
}
