import { stat } from 'node:fs/promises';
import { version } from '../../config/package.ts';
import type { Journal } from '../../define/journal.ts';
import type { RemotePartition } from '../../define/partition.ts';
import { MASK, secretsOf } from '../../define/secrets.ts';
import type { Briefing, Slice, SliceResult } from '../../define/slice.ts';
import type { JobRegistry } from '../../operate/contracts.ts';
import { checkSameCode } from '../../operate/launch-checks.ts';
import { isMasked, type Vault } from '../../operate/vault.ts';
import { findExecution } from '../../repository/history/executions.ts';
import { patiently } from '../../repository/patience.ts';
import { letGo } from '../../repository/recording/remote-partitions.ts';
import type { JobExecution } from '../../repository/repository.ts';
import { Refusal } from '../../views/refusal.ts';
import { createStepJournal, type StepHooks } from '../journal.ts';
import { RunLog, type RunLogParts } from '../run-log.ts';
import { RunnerDied, type RunnerProcess } from '../runner/process.ts';
import type { RunnerPool } from '../runner-pool.ts';
import type { InputFile, Task } from './task.ts';

/** A step sets all of a machine's workers going at once, and their next runners would take the cores that it needs to begin. */
const REFILL_DELAY_MS = 2_000;

export interface GuestParts extends RunLogParts, Pick<StepHooks, 'recover' | 'liveWorkers'> {
  registry: JobRegistry;
  vault: Vault;
  pool: RunnerPool;
  workerId: string;
}

/** A runner in which a worker does the partitions or slices of one step that another host manages. */
export class Guest {
  readonly #parts: GuestParts;
  readonly #runner: RunnerProcess;
  readonly #log: RunLog;
  readonly #file: string;
  readonly #briefing: Briefing;
  #hasLeft = false;

  private constructor(parts: GuestParts, file: string, briefing: Briefing, stepId: number) {
    this.#parts = parts;
    this.#file = file;
    this.#briefing = briefing;
    this.#runner = parts.pool.take(file, REFILL_DELAY_MS);
    const log = new RunLog(parts);
    this.#log = log;
    log.speaker = { executionId: briefing.executionId, stepId };
    const journal = createStepJournal(parts.repository, log.redactor, { ...parts, beforeEnd: () => log.settle() });
    this.#runner.listener = { ...log.listener, journal: journal as Journal };
  }

  /** Throws a `Refusal` if this worker has another release, other code, another secret or other files than the step's own host. */
  static async receive(parts: GuestParts, task: Task): Promise<Guest> {
    if (task.release !== version)
      throw new Refusal(
        'conflict',
        `It runs Batchyard ${version}, and the step ${task.release}. Give all one release.`,
      );
    const { repository, registry, vault } = parts;
    const find = async (id: number): Promise<JobExecution> => (await findExecution(repository, id)) as JobExecution;
    const execution = await find(task.executionId);
    // A job that runs as a step of another is loaded through that one's file.
    let top = execution;
    while (top.parentId !== null) top = await find(top.parentId);
    const { file } = await registry.find(top.job);
    const { id: executionId, job, instanceId, attempt } = execution;
    const parameters = vault.open(execution);
    if (isMasked(parameters))
      throw new Refusal('conflict', "It cannot read the run's secrets. Give it the servers' BATCHYARD_SECRET.");
    const briefing = { job, executionId, instanceId, attempt, parameters, options: JSON.parse(execution.options) };
    if ('inputs' in task) await checkSharedStorage(task.inputs);

    const guest = new Guest(parts, file, briefing, task.stepId);
    const fields = Object.entries(JSON.parse(execution.parameters)).map(([name, shown]) => ({
      name,
      secret: shown === MASK,
    }));
    guest.#log.redactor.add(secretsOf(fields, parameters));
    try {
      checkSameCode(top, await guest.#runner.service.fingerprint(file));
      return guest;
    } catch (error) {
      await guest.leave();
      throw error;
    }
  }

  get alive(): boolean {
    return this.#runner.alive;
  }

  async runPartition(order: RemotePartition): Promise<void> {
    const { repository, workerId, onError } = this.#parts;
    await this.#runner.service
      .runPartition(this.#file, this.#briefing, order)
      .catch((error: unknown) => this.#report(error));
    await patiently(() => letGo(repository, order.checkpointId, workerId), onError);
  }

  /** Gives nothing if the runner has died. */
  processSlice(slice: Slice): Promise<SliceResult | undefined> {
    return this.#runner.service.processSlice(this.#file, this.#briefing, slice).catch((error: Error) => {
      if (!(error instanceof RunnerDied)) return { fault: error.message };
      this.#report(error);
      return undefined;
    });
  }

  /** Partitions stop at their next commit. */
  stop(): void {
    this.#runner.service.stop().catch(() => {});
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    await this.#parts.pool.dismiss(this.#runner);
    await this.#log.settle();
  }

  #report(error: unknown): void {
    const message = `A worker gave its work back: ${(error as Error).message}`;
    if (!this.#hasLeft) this.#log.add({ ...this.#log.speaker, level: 'warn', stream: 'log', message });
  }
}

async function checkSharedStorage(inputs: InputFile[]): Promise<void> {
  for (const { path, size } of inputs) {
    const found = await stat(path).catch(() => undefined);
    if (found?.size === size) continue;
    const problem = found ? `sees another file at ${path}` : `cannot see ${path}`;
    throw new Refusal(
      'conflict',
      `It ${problem}. Input files must be on storage that all workers share, under the same path.`,
    );
  }
}
