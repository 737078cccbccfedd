import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { version } from '../../config/package.ts';
import { FatalError } from '../../define/errors.ts';
import type { Journal } from '../../define/journal.ts';
import type { Partition, RemotePartition } from '../../define/partition.ts';
import { load } from '../../define/saved.ts';
import type { Slice } from '../../define/slice.ts';
import { patiently } from '../../repository/patience.ts';
import {
  endLostPartitions,
  noteWait,
  type Standing,
  standingOf,
} from '../../repository/recording/remote-partitions.ts';
import type { Repository, Worker } from '../../repository/repository.ts';
import type { Letter } from './courier.ts';
import type { Network } from './network.ts';
import type { Answer, InputFile, Task } from './task.ts';

const POLL_MS = 1_000;
const PAUSE_MS = 200;
/** A slice that takes down every runner that it reaches must not go round for ever. */
const MAX_SLICE_SENDS = 20;

export interface SenderParts {
  repository: Repository;
  network: Network;
  executionId: number;
  stepId: number;
  waitSeconds: number;
  inputs: Promise<InputFile[]>;
  warn(message: string): void;
  onError(error: unknown): void;
}

/**
 * Gets one remote step's partitions or slices done. The queue may lose a message or deliver it twice, and a worker may
 * die with it, so each is sent until the work is known to be done.
 */
export class Sender {
  readonly #parts: SenderParts;
  readonly #recalled = new AbortController();
  readonly #refusals = new Map<string, string>();
  #hindered: { reason: string; since: number } | undefined;

  constructor(parts: SenderParts) {
    this.#parts = parts;
    setMaxListeners(0, this.#recalled.signal);
  }

  async sendPartition(partition: RemotePartition): Promise<void> {
    const { repository, executionId, stepId } = this.#parts;
    const task = { release: version, executionId, stepId, partition, inputs: await this.#parts.inputs };
    const standing = async (): Promise<Standing> => {
      const alive = (await this.#liveWorkers()).map(({ id }) => id);
      return this.#call(() => standingOf(repository, partition, alive));
    };
    for (let now: Standing = 'open', sent = false; now !== 'ended' && !this.#recalled.signal.aborted; ) {
      const before = now;
      if (now === 'running' || (sent && now === 'open')) await this.#pause();
      // BullMQ would notice a lost worker too, but only once its own lock has lapsed.
      const isInVain = async (): Promise<boolean> =>
        ['ended', before === 'lost' ? '' : 'lost'].includes(await standing());
      if (now !== 'running') await this.#deliver(task, isInVain);
      sent = true;
      now = await standing();
      if (now === 'lost' && before !== 'lost')
        this.#parts.warn(
          `${load<Partition>(partition.partition).name} has lost its worker, and goes on from its last commit.`,
        );
    }
  }

  async sendSlice(slice: Slice): ReturnType<Journal['sendSlice']> {
    const { executionId, stepId } = this.#parts;
    for (let sends = 0; sends < MAX_SLICE_SENDS; ) {
      this.#recalled.signal.throwIfAborted();
      const answer = await this.#deliver({ release: version, executionId, stepId, slice });
      if (answer?.result) return { result: answer.result, slots: slotsOf(await this.#willingWorkers()) };
      if (answer && !answer.refusal) sends++;
    }
    throw new FatalError(
      `Workers lost a part of a chunk ${MAX_SLICE_SENDS} times. Look in the log for what ends the job's process.`,
    );
  }

  /** Sends nothing more. */
  cancel(): void {
    this.#recalled.abort();
  }

  /** Workers learn of it from the step's row. */
  async recall(): Promise<void> {
    const { repository, executionId, stepId } = this.#parts;
    this.cancel();
    for (;;) {
      const alive = (await this.#liveWorkers()).map(({ id }) => id);
      if ((await this.#call(() => endLostPartitions(repository, executionId, stepId, alive))) === 0) return;
      await sleep(PAUSE_MS);
    }
  }

  /** One message. Gives nothing if it was given up before an answer came. */
  async #deliver(task: Task, isInVain = async (): Promise<boolean> => false): Promise<Answer | undefined> {
    const { signal } = this.#recalled;
    const courier = await this.#call(async () => this.#parts.network.courier());
    let letter: Letter | undefined;
    try {
      while (!signal.aborted) {
        let answer: Answer | undefined;
        try {
          letter ??= await courier.post(task);
          answer = await letter.poll(POLL_MS, signal);
        } catch (error) {
          await this.#hinder(`The queue does not answer (${(error as Error).message}).`);
          await this.#pause();
          continue;
        }
        if (answer?.refusal) await this.#noteRefusal(answer.refusal);
        await this.#hinder(
          (await this.#willingWorkers()).length > 0 ? null : 'No worker is running. Start one with `batchyard worker`.',
        );
        if (answer || (await isInVain())) return answer;
      }
    } finally {
      void letter?.withdraw();
    }
  }

  async #noteRefusal({ workerId, reason }: NonNullable<Answer['refusal']>): Promise<void> {
    if (!this.#refusals.has(workerId)) this.#parts.warn(reason);
    this.#refusals.set(workerId, reason);
    if ((await this.#willingWorkers()).length === 0) throw new FatalError(`No worker can run this step. ${reason}`);
    await this.#pause();
  }

  /** Shows why the step waits, and gives up when that has lasted too long. */
  async #hinder(reason: string | null): Promise<void> {
    const { repository, executionId, stepId, waitSeconds, warn } = this.#parts;
    const before = this.#hindered;
    if (reason === null) this.#hindered = undefined;
    else if (!before) this.#hindered = { reason, since: performance.now() };
    else if (performance.now() - before.since > waitSeconds * 1000)
      throw new FatalError(`The step has waited ${waitSeconds} s in vain. ${reason}`);
    if (this.#hindered === before) return;
    if (reason) warn(reason);
    await this.#call(() => noteWait(repository, executionId, stepId, reason));
  }

  async #willingWorkers(): Promise<Worker[]> {
    return (await this.#liveWorkers()).filter(({ id, draining }) => !draining && !this.#refusals.has(id));
  }

  #liveWorkers(): Promise<Worker[]> {
    return this.#call(() => this.#parts.network.liveWorkers());
  }

  #pause(): Promise<void> {
    return sleep(PAUSE_MS, undefined, this.#recalled).catch(() => {});
  }

  #call<T>(work: () => Promise<T>): Promise<T> {
    return patiently(work, this.#parts.onError);
  }
}

function slotsOf(workers: Worker[]): number {
  return workers.reduce((sum, { concurrency }) => sum + concurrency, 0);
}
