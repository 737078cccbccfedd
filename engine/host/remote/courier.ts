import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue, QueueEvents } from 'bullmq';
import { untilAborted } from '../../run/interruption.ts';
import type { Message, QueueParts } from './queue.ts';
import type { Answer, Task } from './task.ts';

/** A client that has lost its server waits for it without end. */
const CALL_MS = 5_000;
/** The sender removes a message. This is for those whose sender has died. */
const KEEP = { removeOnComplete: { age: 600 }, removeOnFail: true };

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
  readonly #answered = new EventEmitter();
  #ends: { queue: Queue<Message>; events: QueueEvents } | undefined;

  constructor(parts: QueueParts) {
    this.#parts = parts;
  }

  async post(task: Task): Promise<Letter> {
    const queue = await inTime(this.#open());
    const jobId = randomUUID();
    const answered = new AbortController();
    this.#answered.once(jobId, () => answered.abort());
    const withdraw = async (): Promise<void> => {
      this.#answered.removeAllListeners(jobId);
      await inTime(queue.remove(jobId)).catch(() => {});
    };
    await inTime(queue.add('task', { task }, { jobId, ...KEEP })).catch((error: unknown) => {
      this.#answered.removeAllListeners(jobId);
      throw error;
    });
    return {
      withdraw,
      poll: async (ms, signal) => {
        await sleep(ms, undefined, { signal: AbortSignal.any([signal, answered.signal]) }).catch(() => {});
        const job = await inTime(queue.getJob(jobId));
        if (job && 'answer' in job.data) return job.data.answer;
        return job && !answered.signal.aborted ? undefined : {};
      },
    };
  }

  async close(): Promise<void> {
    const ends = this.#ends;
    this.#ends = undefined;
    await inTime(Promise.all([ends?.events.close(), ends?.queue.close()])).catch(() => {});
  }

  /** An end whose first connection has failed stays broken, so both are made anew. */
  async #open(): Promise<Queue<Message>> {
    const { openQueue, openEvents } = this.#parts;
    this.#ends ??= {
      queue: openQueue(),
      events: openEvents().on('completed', ({ jobId }) => this.#answered.emit(jobId)),
    };
    const ends = this.#ends;
    await Promise.all([ends.queue.waitUntilReady(), ends.events.waitUntilReady()]).catch((error: unknown) => {
      if (this.#ends === ends) void this.close();
      throw error;
    });
    return ends.queue;
  }
}

export function inTime<T>(call: Promise<T>): Promise<T> {
  return untilAborted(call, AbortSignal.timeout(CALL_MS));
}
