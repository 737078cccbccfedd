import { z } from 'zod';
import { Actor, Count, Counters, Id, Obstacle, PageQuery, ParameterValues, Status, Time } from './common.ts';
import { Failure } from './failure.ts';
import { JobGraph, StepKind } from './job.ts';

export const Guarantee = z.enum(['exactly-once', 'at-least-once']);
export type Guarantee = z.infer<typeof Guarantee>;

export const TimeSplit = z.object({ readMs: z.number(), processMs: z.number(), writeMs: z.number() });
export type TimeSplit = z.infer<typeof TimeSplit>;

export const StepExecution = Counters.extend({
  id: Id,
  name: z.string(),
  kind: StepKind,
  status: Status,
  exitCode: z.string(),
  provisional: z.boolean().describe('The target may hold more than the counters say. A restart asks it'),
  guarantee: Guarantee.nullable(),
  progress: z.number().nullable().describe('The share of the input that is done, earlier attempts included'),
  recordsPerSecond: z.number().nullable().describe('Of the last seconds while it runs; afterwards, of the whole step'),
  secondsLeft: z.number().nullable(),
  time: TimeSplit,
  startedAt: Time,
  endedAt: Time.nullable(),
  failure: Failure.nullable(),
  files: z.array(z.string()).describe('The files that it wrote'),
  childExecutionId: Id.nullable(),
  partitionCount: Count,
  worker: z.string().nullable().describe('For a partition, the worker that ran it'),
  waitsFor: z.string().nullable().describe('Why a remote step makes no headway'),
});
export type StepExecution = z.infer<typeof StepExecution>;

/** One chunk, or several neighbours: a step keeps a bounded number of samples. */
export const Sample = TimeSplit.extend({
  atMs: z.number().describe("When it ended, from the step's start. It began where the one before ended"),
  chunks: Count,
  records: Count,
  skips: Count,
  retries: Count,
});
export type Sample = z.infer<typeof Sample>;

export const StepDetail = StepExecution.extend({
  samples: z.array(Sample),
  usual: z.object({ durationMs: z.number(), recordsPerSecond: z.number().nullable(), runs: Count }).nullable(),
  resumesAt: z.string().nullable(),
  lagSeconds: z
    .number()
    .nullable()
    .describe('For a change feed: how old the last committed change was when it was read'),
  position: z.unknown().describe("The reader's"),
  state: z.unknown().describe("The step's own saved data"),
  context: z.unknown().describe("The job's, as of the step's last commit"),
});
export type StepDetail = z.infer<typeof StepDetail>;

export const Execution = z.object({
  id: Id,
  instanceId: Id,
  job: z.string(),
  attempt: Count,
  latest: z.boolean().describe("Whether it is its instance's newest attempt"),
  status: Status,
  exitCode: z.string(),
  parameters: ParameterValues,
  identifying: z.array(z.string()).describe('The names of the parameters that identify the instance'),
  startedBy: Actor,
  createdAt: Time,
  startedAt: Time.nullable(),
  endedAt: Time.nullable(),
  lastSignOfLife: Time.optional().describe('In a Spring Batch source, when any of its rows was last written'),
  failure: Failure.nullable(),
  waitsFor: z.string().nullable().describe('Why it has not started: a limit on concurrent runs, or a missing worker'),
  notices: z.array(z.string()).describe('What the engine wants known, such as that the steps have changed'),
  note: z.string().nullable(),
  unusual: z.array(z.string()).describe('How its volume or duration is far from the usual, in words'),
  parentId: Id.nullable().describe('The execution of which it is a step'),
  replayOfId: Id.nullable().describe('The execution whose skipped records it replays'),
  obstacles: z.object({
    stop: Obstacle,
    forceStop: Obstacle,
    restart: Obstacle,
    abandon: Obstacle,
    startOver: Obstacle,
    markFailed: Obstacle.optional().describe('Only in a Spring Batch source'),
  }),
  steps: z.array(StepExecution).describe('In the order in which they began, without partitions'),
});
export type Execution = z.infer<typeof Execution>;

export const Attempt = Counters.extend({
  id: Id,
  attempt: Count,
  status: Status,
  startedOver: z.boolean(),
  steps: z.array(StepExecution.pick({ name: true, status: true, writeCount: true })),
  createdAt: Time,
  endedAt: Time.nullable(),
});
export type Attempt = z.infer<typeof Attempt>;

/** Where every input record of one step went, over the instance's attempts since it last started over. */
export const Reconciliation = Counters.extend({
  step: z.string(),
  attempts: Count,
  complete: z.boolean().describe('The whole input has been read'),
  provisional: z.boolean(),
  unpublished: z.boolean().describe("What it wrote is only in a file's draft, or staged, so no one can see it"),
  balanced: z
    .boolean()
    .describe('read = written + filtered + process skips + write skips. Only one-to-one steps must be'),
  replayedCount: Count.describe('Skipped records that were handed to a replay'),
});
export type Reconciliation = z.infer<typeof Reconciliation>;

export const ExecutionDetail = Execution.extend({
  graph: JobGraph,
  context: z.unknown(),
  attempts: z.array(Attempt).describe('Oldest first'),
  reconciliation: z.array(Reconciliation),
});
export type ExecutionDetail = z.infer<typeof ExecutionDetail>;

export const ExecutionQuery = PageQuery.extend({
  job: z.string().optional(),
  status: z.array(Status).optional(),
  from: z.iso.datetime({ offset: true }).optional().describe('Created at or after'),
  to: z.iso.datetime({ offset: true }).optional().describe('Created before'),
  parameter: z.string().max(1000).optional().describe('`name=value`, or a value alone for any name'),
  startedBy: z.string().optional(),
  instanceId: Id.optional(),
  sameCauseAs: Id.optional().describe("Failures still to be mended that have this execution's job and cause"),
});
export type ExecutionQuery = z.infer<typeof ExecutionQuery>;

export const Instance = z.object({
  id: Id,
  job: z.string(),
  run: Count.describe('Counts the instances that have these identifying parameters'),
  parameters: ParameterValues.describe('The identifying ones'),
  replayOfId: Execution.shape.replayOfId,
  attempts: z.array(Attempt).describe('Oldest first'),
});
export type Instance = z.infer<typeof Instance>;

export const LogLine = z.object({
  id: Count,
  at: Time,
  stepId: Id.nullable(),
  level: z.enum(['debug', 'info', 'warn', 'error']),
  stream: z.enum(['log', 'stdout', 'stderr']),
  message: z.string(),
});
export type LogLine = z.infer<typeof LogLine>;

export const LogQuery = PageQuery.extend({
  limit: z.int().min(1).max(1000).optional().describe('The default is 200'),
  stepId: Id.optional(),
  level: LogLine.shape.level.optional().describe('This level and above'),
  search: z.string().max(200).optional().describe('Text, in any letter case'),
  order: z.enum(['oldest', 'newest']).optional().describe('The default is oldest first'),
});
export type LogQuery = z.infer<typeof LogQuery>;
