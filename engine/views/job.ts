import { z } from 'zod';
import { Count, Id, Status, Time } from './common.ts';
import { DeclaredSchedule } from './schedule.ts';

export const StepKind = z.enum(['chunk', 'tasklet', 'sql', 'decide', 'flow', 'split', 'job']);
export type StepKind = z.infer<typeof StepKind>;

export const Target = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step'), name: z.string() }),
  z.object({ type: z.literal('end'), exitCode: z.string().optional() }),
  z.object({ type: z.literal('fail') }),
  z.object({ type: z.literal('stop'), restartAt: z.string() }),
]);
export type Target = z.infer<typeof Target>;

export const GraphNode = z.object({
  name: z.string().describe('Steps inside a sub-flow are named `flow.step`'),
  kind: StepKind,
  flow: z.string().nullable().describe('The sub-flow or split that holds it'),
  start: z.string().nullable().describe('For a sub-flow, its first step'),
  branches: z.array(z.string()).optional().describe('For a split, the first step of each branch'),
  job: z.string().nullable().describe('For a job step, the job that it launches'),
  transitions: z.array(z.object({ pattern: z.string(), to: Target })).describe('In the order in which they are tried'),
  next: z.string().nullable().describe('Follows when the step completes and no pattern matches. Null ends the flow'),
  allowStartIfComplete: z.boolean(),
});
export type GraphNode = z.infer<typeof GraphNode>;

export const JobGraph = z.object({
  start: z.string(),
  nodes: z.array(GraphNode),
  undo: z.string().nullable().describe('The step that Start over runs first. It is not among the nodes'),
});
export type JobGraph = z.infer<typeof JobGraph>;

export const ParameterField = z.object({
  name: z.string(),
  required: z.boolean(),
  identifying: z.boolean(),
  secret: z.boolean(),
  file: z.enum(['input', 'output']).nullable(),
  schema: z.record(z.string(), z.unknown()).describe('JSON Schema, with any title, description and default'),
});
export type ParameterField = z.infer<typeof ParameterField>;

/** All that is known of a job without running it. */
export const JobDescription = z.object({
  name: z.string(),
  description: z.string().nullable(),
  parameters: z.array(ParameterField),
  graph: JobGraph,
  restartable: z.boolean(),
  autoRestarts: Count,
  remote: z.boolean().describe('Whether a worker runs it'),
  maxConcurrentRuns: Count.nullable(),
  schedules: z.array(DeclaredSchedule).describe('The schedules and triggers that its file states'),
});
export type JobDescription = z.infer<typeof JobDescription>;

export const RunMark = z.object({
  id: Id,
  status: Status,
  createdAt: Time,
  durationMs: Count.nullable(),
  readCount: Count.describe('By the step that read most'),
  writeCount: Count.describe('By that step'),
  skipCount: Count.describe('By all steps'),
});
export type RunMark = z.infer<typeof RunMark>;

export const Job = z.object({
  name: z.string().describe("For a file that does not load, the file's name without its ending"),
  state: z.enum(['ready', 'broken', 'history-only']),
  file: z.string().nullable(),
  problem: z.string().nullable().describe('Why its file does not load'),
  definition: JobDescription.nullable(),
  recent: z.array(RunMark).describe('Up to 20 runs, newest first'),
});
export type Job = z.infer<typeof Job>;

export const JobTotals = z.object({ job: z.string(), instances: Count, executions: Count });
export type JobTotals = z.infer<typeof JobTotals>;

const Spread = z.object({ min: z.number(), median: z.number(), mean: z.number(), max: z.number() });

/** The job's last runs, step by step: the grid, the trends and the statistics. */
export const JobHistory = z.object({
  runs: z
    .array(
      RunMark.extend({
        steps: z.array(z.object({ id: Id, name: z.string(), status: Status, durationMs: Count.nullable() })),
      }),
    )
    .describe('Newest first, without replays'),
  steps: z.array(
    z.object({
      name: z.string(),
      runs: Count,
      failures: Count,
      durationMs: Spread.nullable(),
      readCount: Spread.nullable(),
      writeCount: Spread.nullable(),
      skipCount: Spread.nullable(),
      recordsPerSecond: Spread.nullable(),
    }),
  ),
});
export type JobHistory = z.infer<typeof JobHistory>;
