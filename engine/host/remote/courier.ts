import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import { untilAborted } from '../../run/interruption.ts';
import type { Message, QueueParts } from './queue.ts';
import type { Answer, Task } from './task.ts';

/** A client that has lost its server waits for it without end. */
const CALL_MS = 5_000;
/** The sender removes a message. This is for those whose sender has died. */
const KEEP = { removeOnComplete: { age: 600 }, removeOnFail: true };
/** The pause between looks for answers is a share of the time for which nothing has happened. */
const LOOK = { share: 0.1, leastMs: 4, mostMs: 100 };

export interface Letter {
  /**
   * Waits up to `ms` for the answer. Gives `undefined` while the message is on its way, and an empty answer if the queue
   * has lost it. Throws if the queue does not answer.
   */
  poll(ms: number, signal: AbortSignal): Promise<Answer | undefined>;
  /** Takes it out of the queue, unless a worker has it in hand. Never rejects. */
  withdraw(): Promise<void>;
}

/** Carries tasks to workers, and their answers back. It promises neither that one arrives, nor that it arrives once. */
export class Courier {
  readonly #parts: QueueParts;
  /** The messages that are out, each with what is aborted once it has its answer. */
  readonly #out = new Map<string, AbortController>();
  #queue: Queue<Message> | undefined;
  #isLooking = false;
  #stirredAt = 0;

  constructor(parts: QueueParts) {
    this.#parts = parts;
  }

  async post(task: Task): Promise<Letter> {
    const queue = await inTime(this.#open());
    const jobId = randomUUID();
    const answered = new AbortController();
    await inTime(queue.add('task', { task }, { jobId, ...KEEP }));
    this.#out.set(jobId, answered);
    this.#stirredAt = performance.now();
    if (!this.#isLooking) void this.#lookForAnswers();
    return {
      withdraw: async () => {
        this.#out.delete(jobId);
        await inTime(queue.remove(jobId)).catch(() => {});
      },
      poll: async (ms, signal) => {
        await sleep(ms, undefined, { signal: AbortSignal.any([signal, answered.signal]) }).catch(() => {});
        const job = await inTime(queue.getJob(jobId));
        if (job && 'answer' in job.data) return job.data.answer;
        return job && !answered.signal.aborted ? undefined : {};
      },
    };
  }

  /** Has a worker look at the waiting runs. Offers share an id, so that they do not pile up while there is no worker. */
  async offer(): Promise<void> {
    const queue = await inTime(this.#open());
    await inTime(queue.add('offer', { offer: true }, { jobId: 'offer', removeOnComplete: true, removeOnFail: true }));
  }

  async close(): Promise<void> {
    const queue = this.#queue;
    this.#queue = undefined;
    if (queue) await inTime(queue.close()).catch(() => {});
  }

  /** One question for all that are out. On PostgreSQL, BullMQ's events miss answers that come close together. */
  async #lookForAnswers(): Promise<void> {
    this.#isLooking = true;
    while (this.#queue && this.#out.size > 0) {
      // A failure shows when the letters are polled.
      for (const jobId of await inTime(this.#queue.getRanges(['completed'], 0, -1)).catch(() => [])) {
        this.#out.get(jobId)?.abort();
        if (this.#out.delete(jobId)) this.#stirredAt = performance.now();
      }
      await sleep(Math.min(LOOK.leastMs + LOOK.share * (performance.now() - this.#stirredAt), LOOK.mostMs));
    }
    this.#isLooking = false;
  }

  /** A queue whose first connection has failed stays broken, so it is made anew. */
  async #open(): Promise<Queue<Message>> {
    this.#queue ??= this.#parts.openQueue();
    const queue = this.#queue;
    await queue.waitUntilReady().catch((error: unknown) => {
      if (this.#queue === queue) void this.close();
      throw error;
    });
    return queue;
  }
}

export function inTime<T>(call: Promise<T>): Promise<T> {
  return untilAborted(call, AbortSignal.timeout(CALL_MS));
}
