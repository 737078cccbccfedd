import { z } from 'zod';
import { aFunction, optionsOf } from './check-options.ts';
import { MAX_PARTITIONS, type PartitionOptions } from './partition.ts';
import type { Values } from './scope.ts';

/** An error class, an error's `code` or `name`, or a test. It is tried on the error and on each of its causes. */
export type ErrorMatcher = (abstract new (...values: never[]) => Error) | string | ((error: unknown) => boolean);

export interface StepOptions {
  /** Run again on a restart, even if it has completed. */
  allowStartIfComplete?: boolean;
  /** How often the step may start in one instance, restarts and loops included. */
  startLimit?: number;
  /** The signal aborts after this time, and the step fails. */
  timeoutSeconds?: number;
}

export interface RetryOptions {
  /** In all, the first included. The default is 8. */
  attempts?: number;
  /** Retried besides transient faults. The default is any error that is not known to be a data or a programming error. */
  on?: ErrorMatcher[];
  except?: ErrorMatcher[];
  /** The first wait, which then doubles. The default is 0.25. An error's own `retryAfterSeconds` comes first. */
  delaySeconds?: number;
  /** The default is 8. */
  maxDelaySeconds?: number;
}

export interface SkipOptions {
  /** How many records one attempt may skip. */
  limit?: number;
  /** What part of the whole input may be skipped, from 0 to 1. */
  share?: number;
  /** The default is any error that is not an outage, a system error or a programming error. */
  on?: ErrorMatcher[];
  except?: ErrorMatcher[];
}

export interface RemoteOptions {
  /** How long the step waits while no worker is alive, before it fails. The default is 600. */
  waitSeconds?: number;
}

export function waitSecondsOf(remote: true | RemoteOptions): number {
  return (remote === true ? undefined : remote.waitSeconds) ?? 600;
}

export interface ChunkOptions<P = Values, C = Values, V = unknown> extends StepOptions {
  /** Input records in a commit. The default is 1,000. */
  size?: number;
  /** Commit a smaller chunk once its first record is this old. */
  commitAfterSeconds?: number;
  skip?: SkipOptions;
  /** Without it, only transient faults are retried. */
  retry?: RetryOptions;
  /** Calls of an async processor in flight. Results keep their order. */
  concurrency?: number;
  /** No more calls of the processor than this begin in a second, retries included. Partitions share it. */
  callsPerSecond?: number;
  /** `.process` and `.expand` run on this many worker threads, which load the job's file again. */
  threads?: number;
  /** Workers run the step's partitions or, without `partition`, its `.process` and `.expand`. */
  remote?: boolean | RemoteOptions;
  /** Divides the input, and runs a copy of the step on each part. A number is the `count`. */
  partition?: number | PartitionOptions<P, C, V>;
}

// The longest wait that a timer can hold.
export const Seconds = z.number().positive().max(2_000_000);

const matchers = z.array(z.union([z.string(), aFunction])).optional();

const stepShape = {
  allowStartIfComplete: z.boolean().optional(),
  startLimit: z.int().min(1).optional(),
  timeoutSeconds: Seconds.optional(),
};

const retry = optionsOf({
  attempts: z.int().min(1).optional(),
  on: matchers,
  except: matchers,
  delaySeconds: Seconds.or(z.literal(0)).optional(),
  maxDelaySeconds: Seconds.optional(),
}).optional();

export const stepOptions = optionsOf(stepShape);

export const sqlOptions = optionsOf({
  ...stepShape,
  retry,
  url: z.union([z.string(), aFunction]).optional(),
  run: z.union([z.string(), aFunction], 'Give the statement, or a function of the transaction'),
});

export const jobStepOptions = optionsOf({ ...stepShape, parameters: aFunction.optional() });

const partition = optionsOf({
  count: z.int().min(1).max(MAX_PARTITIONS).optional(),
  by: aFunction.optional(),
  atOnce: z.int().min(1).max(MAX_PARTITIONS).optional(),
}).refine(({ count, by }) => (count === undefined) !== (by === undefined), 'Give either a count or a `by` function');

export const chunkOptions = optionsOf({
  ...stepShape,
  retry,
  size: z.int().min(1).max(1_000_000).optional(),
  commitAfterSeconds: Seconds.optional(),
  concurrency: z.int().min(1).max(10_000).optional(),
  callsPerSecond: z.number().positive().optional(),
  threads: z.int().min(1).max(256).optional(),
  remote: z.union([z.boolean(), optionsOf({ waitSeconds: Seconds.optional() })]).optional(),
  partition: z.preprocess((value) => (typeof value === 'number' ? { count: value } : value), partition.optional()),
  skip: optionsOf({
    limit: z.int().min(0).or(z.literal(Number.POSITIVE_INFINITY)).optional(),
    share: z.number().min(0).max(1).optional(),
    on: matchers,
    except: matchers,
  })
    .refine(({ limit, share }) => limit !== undefined || share !== undefined, 'Give a limit or a share')
    .optional(),
});
