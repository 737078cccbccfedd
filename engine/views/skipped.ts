import { z } from 'zod';
import { Count, Id, PageQuery, Status } from './common.ts';
import { ErrorLink, Phase, RecordPlace } from './failure.ts';

export const SkippedRecord = RecordPlace.extend({
  id: Count,
  executionId: Id,
  step: z.string(),
  groupId: Id,
  phase: Phase,
  message: z.string(),
  errors: z.array(ErrorLink),
  record: z.unknown().describe('What a replay would feed in, with any correction'),
  corrected: z.boolean(),
  replay: z
    .object({ executionId: Id, status: Status })
    .nullable()
    .describe('The newest attempt of the replay that took it'),
});
export type SkippedRecord = z.infer<typeof SkippedRecord>;

/** The records that one step execution skipped for one cause, with ids, values and paths masked. */
export const SkipGroup = z.object({
  id: Id,
  stepId: Id,
  step: z.string(),
  phase: Phase,
  cause: z.string(),
  count: Count,
  replayedCount: Count,
  obstacle: z.string().nullable().describe('Why it cannot be replayed now'),
});
export type SkipGroup = z.infer<typeof SkipGroup>;

export const SkippedQuery = PageQuery.extend({ stepId: Id.optional(), groupId: Id.optional() });
export type SkippedQuery = z.infer<typeof SkippedQuery>;

export const ReplayRequest = z.union(
  [
    z.strictObject({ ids: z.array(Count).min(1).max(1000).describe('Records of one step') }),
    z.strictObject({ groupId: Id.describe('All of the group that no replay has taken') }),
  ],
  'Give either "ids", a list of records, or "groupId"',
);
export type ReplayRequest = z.infer<typeof ReplayRequest>;
