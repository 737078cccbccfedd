import { randomUUID } from 'node:crypto';
import type { Worker as QueueWorker } from 'bullmq';
import { patiently } from '../../repository/patience.ts';
import { statusOfSteps } from '../../repository/recording/remote-partitions.ts';
import { recordHeartbeat, signOff } from '../../repository/workers.ts';
import { isRefusal } from '../../views/refusal.ts';
import { OWNER } from '../owner.ts';
import { type Repeater, repeat } from '../repeat.ts';
import { RENEWALS_PER_LEASE } from '../sweep.ts';
import { inTime } from './courier.ts';
import { Guest, type GuestParts } from './guest.ts';
import { queueAt } from './queue.ts';
import type { Answer, Task } from './task.ts';

const WATCH_MS = 200;
const HEARTBEAT_MS = 2_000;

export interface WorkerOptions {
  name: string;
  /** How many executions it takes at once, and how many partitions or slices. */
  concurrency: number;
}

/** Takes partitions, slices and offers of whole runs from the queue, and tells the repository that it is alive. */
export class Worker {
  readonly #parts: GuestParts;
  readonly #options: WorkerOptions;
  /** By step execution. A refusal is kept too, until the step ends. */
  readonly #guests = new Map<number, Promise<Guest>>();
  readonly #inHand = new Set<Promise<unknown>>();
  readonly #partitions = new Set<string>();
  #chores: Repeater[] = [];
  #consumer: QueueWorker | undefined;
  #draining = false;

  constructor(parts: Omit<GuestParts, 'workerId'>, options: WorkerOptions) {
    this.#parts = { ...parts, workerId: `${options.name}/${randomUUID().slice(0, 8)}` };
    this.#options = options;
  }

  async start(onOffer: () => void): Promise<void> {
    const { repository, settings, onError } = this.#parts;
    const leaseMs = settings.leaseSeconds * 1000;
    await this.#beat();
    this.#chores = [
      repeat(Math.min(HEARTBEAT_MS, leaseMs / RENEWALS_PER_LEASE), () => this.#beat(), onError),
      repeat(WATCH_MS, () => this.#watchSteps(), onError),
    ];
    if (settings.queueUrl === null) return;
    const { openWorker } = await queueAt(settings.queueUrl, repository, onError);
    const serve = (task: Task): Promise<Answer> => this.#track(this.#serve(task));
    this.#consumer = openWorker(
      { serve, onOffer },
      {
        concurrency: this.#options.concurrency,
        lockDuration: leaseMs,
        stalledInterval: leaseMs / RENEWALS_PER_LEASE,
      },
    );
    await inTime(this.#consumer.waitUntilReady());
  }

  /** Takes nothing more. Partitions stop at their next commit, and other workers go on with them. */
  async drain(): Promise<void> {
    this.#draining = true;
    for (const chore of this.#chores) chore.wake();
    const closing = this.#consumer?.close();
    await Promise.allSettled(this.#inHand);
    // With its queue away, BullMQ would wait for ever to hand in the last answers. The senders do without them.
    if (closing) await inTime(closing).catch(() => {});
  }

  async leave(): Promise<void> {
    await Promise.all(this.#chores.map((chore) => chore.stop()));
    await Promise.all([...this.#guests.keys()].map((stepId) => this.#dismiss(stepId)));
    await signOff(this.#parts.repository, this.#parts.workerId).catch(this.#parts.onError);
  }

  async #serve(task: Task): Promise<Answer> {
    const { workerId, repository, onError } = this.#parts;
    const { stepId } = task;
    const isWanted = async (): Promise<boolean> =>
      (await patiently(() => statusOfSteps(repository, [stepId]), onError)).get(stepId) === 'STARTED';
    if (this.#draining || !(this.#guests.has(stepId) || (await isWanted()))) return {};
    let guest: Guest;
    try {
      guest = await this.#guestFor(task);
    } catch (error) {
      if (isRefusal(error))
        return { refusal: { workerId, reason: `Worker ${this.#options.name} refuses the work. ${error.message}` } };
      await this.#dismiss(stepId);
      onError(error);
      return {};
    }
    if ('slice' in task) {
      const result = await guest.processSlice(task.slice);
      return result ? { result } : {};
    }
    const { checkpointId } = task.partition;
    if (this.#partitions.has(checkpointId) || this.#draining) return {};
    this.#partitions.add(checkpointId);
    await guest.runPartition(task.partition).finally(() => this.#partitions.delete(checkpointId));
    return {};
  }

  async #guestFor(task: Task): Promise<Guest> {
    const receiving = this.#guests.get(task.stepId) ?? Guest.receive(this.#parts, task);
    this.#guests.set(task.stepId, receiving);
    const guest = await receiving;
    if (guest.alive) return guest;
    if (this.#guests.get(task.stepId) === receiving) await this.#dismiss(task.stepId);
    return this.#guestFor(task);
  }

  async #watchSteps(): Promise<void> {
    if (this.#guests.size === 0) return;
    const guests = [...this.#guests];
    const statuses = await statusOfSteps(
      this.#parts.repository,
      guests.map(([stepId]) => stepId),
    );
    for (const [stepId, receiving] of guests) {
      const status = statuses.get(stepId);
      if (status !== 'STARTED' && status !== 'STOPPING') void this.#dismiss(stepId);
      else if (status === 'STOPPING' || this.#draining)
        receiving.then(
          (guest) => guest.stop(),
          () => {},
        );
    }
  }

  async #dismiss(stepId: number): Promise<void> {
    const receiving = this.#guests.get(stepId);
    this.#guests.delete(stepId);
    await receiving?.then(
      (guest) => guest.leave(),
      () => {},
    );
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#inHand.add(work);
    return work.finally(() => this.#inHand.delete(work));
  }

  #beat(): Promise<void> {
    const { repository, settings, workerId: id } = this.#parts;
    const beat = { id, ...this.#options, owner: OWNER, busy: this.#inHand.size, draining: this.#draining };
    return recordHeartbeat(repository, beat, settings.leaseSeconds * 1000);
  }
}
