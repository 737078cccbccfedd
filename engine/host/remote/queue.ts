import type { EventEmitter } from 'node:events';
import { createPostgresBackend, Queue, Worker, type WorkerOptions } from 'bullmq';
import { lockInstallation } from '../../repository/installation.ts';
import type { Repository } from '../../repository/repository.ts';
import { describeError } from '../../run/failure.ts';
import type { Answer, Task } from './task.ts';

/** The answer goes back in the message, and not in BullMQ's events, which the queue keeps. */
export type Message = { task: Task } | { answer: Answer } | { offer: true };

/** Not BullMQ's default, which the user's own queues may have, at a version that must not be migrated from here. */
const SCHEMA = 'batchyard_queue';

export interface Consumer {
  serve(task: Task): Promise<Answer>;
  /** A whole run is waiting in the repository. */
  onOffer(): void;
}

export interface QueueParts {
  openQueue(): Queue<Message>;
  openWorker(consumer: Consumer, options: Partial<WorkerOptions>): Worker<Message>;
}

/** BullMQ's two ends of this repository's queue, on PostgreSQL or on Redis. */
export async function queueAt(
  url: string,
  repository: Repository,
  onError: (error: unknown) => void,
): Promise<QueueParts> {
  const name = `batchyard-${await repository.transaction(lockInstallation)}`;
  const onRedis = /^rediss?:/.test(url);
  // BullMQ holds a client unheard while it sets up, and losing that connection would end the process.
  const onConnect = (client: EventEmitter): void => void client.on('error', () => {});
  // The casts hide only which backend it is. Both have the same methods.
  const connection = (
    onRedis ? { url } : { connectionString: url, schema: SCHEMA, migrate: true, max: 4, onConnect }
  ) as {
    url: string;
  };
  const backend = (onRedis ? undefined : createPostgresBackend) as undefined;
  let reportedAt = Number.NEGATIVE_INFINITY;
  const report = (cause: Error): void => {
    // An outage brings an error for every attempt to connect again.
    if (performance.now() - reportedAt < 60_000) return;
    reportedAt = performance.now();
    onError(
      new Error(`The queue has a fault: ${describeError(cause).message} (Remote steps go on once it has passed.)`, {
        cause,
      }),
    );
  };
  return {
    openQueue: () => new Queue<Message>(name, { connection }, backend).on('error', report),
    openWorker: ({ serve, onOffer }, options) =>
      new Worker<Message>(
        name,
        async (job) => {
          if ('offer' in job.data) onOffer();
          else if ('task' in job.data) await job.updateData({ answer: await serve(job.data.task) });
        },
        { ...options, connection },
        backend,
      ).on('error', report),
  };
}
