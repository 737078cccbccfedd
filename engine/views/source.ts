import { z } from 'zod';
import { Time } from './common.ts';

/** An attached Spring Batch repository. */
export const Source = z.object({
  name: z.string(),
  control: z.boolean().describe('Whether its runs may be stopped, marked as failed, abandoned and launched'),
  timeZone: z.string(),
  problem: z.string().nullable().describe('Why the last attempt to read it failed'),
});
export type Source = z.infer<typeof Source>;

export const SourceDetail = Source.extend({
  version: z.int().describe("Spring Batch's major version, as the tables show it"),
  database: z.enum(['postgres', 'mysql']),
  missingIndexes: z.array(z.string()).describe('The statements that would make its pages faster'),
});
export type SourceDetail = z.infer<typeof SourceDetail>;

export const MarkFailedRequest = z.strictObject({
  lastSignOfLife: Time.describe("The execution's, as you saw it. This confirms that its JVM is dead"),
});
export type MarkFailedRequest = z.infer<typeof MarkFailedRequest>;
