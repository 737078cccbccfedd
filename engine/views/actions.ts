import { z } from 'zod';
import { Count, Counters, Id, Obstacle, ParameterValues } from './common.ts';
import { Mapping } from './connection.ts';
import { Guarantee } from './execution.ts';
import { RecordPlace } from './failure.ts';

export const LaunchRequest = z.strictObject({
  parameters: ParameterValues.optional().describe('Text is converted by the schema'),
  next: z
    .boolean()
    .optional()
    .describe("Run again on purpose, as a new instance. Missing parameters are the last run's"),
});
export type LaunchRequest = z.infer<typeof LaunchRequest>;

/** What a launch with these parameters would do. */
export const LaunchPlan = z.object({
  outcome: z.enum(['start', 'resume', 'already-running', 'already-complete', 'not-restartable']),
  executionId: Id.nullable().describe("The instance's newest attempt, unless the outcome is `start`"),
});
export type LaunchPlan = z.infer<typeof LaunchPlan>;

export const RestartRequest = z.strictObject({
  parameters: ParameterValues.optional().describe(
    'New values for parameters that do not identify, such as a mended file',
  ),
  skipFailedRecord: z.boolean().optional().describe('Skip the record that failed, and go on'),
  acceptChangedInput: z.boolean().optional().describe('Resume although the input changed before the checkpoint'),
  acceptChangedTarget: z.boolean().optional().describe('Resume from what the target holds, although it is behind'),
});
export type RestartRequest = z.infer<typeof RestartRequest>;

export const StartOverRequest = z.strictObject({
  parameters: RestartRequest.shape.parameters,
  acceptDuplicates: z.boolean().optional().describe('Needed if rows are committed and the job has no `undo` step'),
});
export type StartOverRequest = z.infer<typeof StartOverRequest>;

export const StopRequest = z.strictObject({
  force: z.boolean().optional().describe('Kill the runner. Work since its last commit is done again by a restart'),
});
export type StopRequest = z.infer<typeof StopRequest>;

export const RestartPlan = z.object({
  obstacle: Obstacle,
  notices: z.array(z.string()),
  steps: z.array(
    z.object({
      name: z.string(),
      action: z.enum(['pass-over', 'resume', 'run-again', 'run', 'run-if-reached']),
      resumesAt: z.string().nullable(),
      committed: Counters.describe('Over all attempts'),
      provisional: z.boolean(),
      guarantee: Guarantee.nullable(),
    }),
  ),
  skippableRecord: RecordPlace.nullable().describe('The record that `skipFailedRecord` would skip'),
  startOver: z.object({
    obstacle: Obstacle,
    undo: z.string().nullable(),
    writtenTwice: z.array(z.object({ step: z.string(), writeCount: Count })).describe('Unless `undo` removes it'),
  }),
});
export type RestartPlan = z.infer<typeof RestartPlan>;

export const BulkRequest = z.strictObject({
  action: z.enum(['stop', 'restart', 'abandon']),
  ids: z.array(Id).min(1).max(200),
});
export type BulkRequest = z.infer<typeof BulkRequest>;

export const BulkOutcome = z.object({
  id: Id,
  executionId: Id.nullable().describe('The execution that was stopped, abandoned or begun'),
  refusal: z.object({ code: z.string(), message: z.string() }).nullable(),
});
export type BulkOutcome = z.infer<typeof BulkOutcome>;

export const PreviewRequest = z.strictObject({
  parameters: ParameterValues.optional(),
  step: z.string().optional().describe('The default is the first chunk step'),
  limit: z.int().min(1).max(200).optional().describe('The default is 20'),
});
export type PreviewRequest = z.infer<typeof PreviewRequest>;

export const Preview = z.object({
  step: z.string(),
  mapping: Mapping.optional().describe('Of a built-in job'),
  records: z.array(
    RecordPlace.extend({
      before: z.unknown().describe('The item as read; null if it could not be read'),
      after: z.array(z.unknown()).describe('What the writer would get'),
      outcome: z.enum(['written', 'filtered', 'grouped', 'failed']),
      error: z.string().nullable(),
    }),
  ),
});
export type Preview = z.infer<typeof Preview>;
