import { z } from 'zod';
import { Count } from './common.ts';

const Days = z.number().min(0).max(36_500).describe('Keep what is younger than this');
const Limit = z
  .strictObject({
    days: Days,
    keep: Count.max(1e9).describe("Keep this many of each job's newest instances, or uploads"),
  })
  .partial()
  .refine(({ days, keep }) => days !== undefined || keep !== undefined, 'Give days, keep or both');
export type Limit = z.infer<typeof Limit>;
const Age = z.strictObject({ days: Days });

/** What has no rule is kept for ever. With `days` and `keep`, whatever either of them keeps stays. */
export const RetentionRules = z
  .strictObject({
    logs: Limit,
    samples: Limit,
    skipped: Limit,
    uploads: Limit,
    executions: Limit,
    firings: Age,
    alerts: Age,
  })
  .partial();
export type RetentionRules = z.infer<typeof RetentionRules>;
export type Retained = keyof RetentionRules;

export const PruneRequest = z.strictObject({
  rules: RetentionRules.optional().describe('The default is those of the config file'),
  plan: z.boolean().describe('Only count what would be removed'),
});
export type PruneRequest = z.infer<typeof PruneRequest>;

export const PruneReport = z.object({
  plan: z.boolean(),
  removed: z
    .partialRecord(RetentionRules.keyof(), Count)
    .describe('For each rule: lines, steps, records, files or rows'),
});
export type PruneReport = z.infer<typeof PruneReport>;
