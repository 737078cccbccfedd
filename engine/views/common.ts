import { z } from 'zod';

export const Id = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const Count = z.int().min(0);
/** ISO 8601, in UTC. */
export const Time = z.iso.datetime();

/** Only a Spring Batch source has UNKNOWN. */
export const Status = z.enum([
  'STARTING',
  'STARTED',
  'STOPPING',
  'STOPPED',
  'COMPLETED',
  'FAILED',
  'ABANDONED',
  'UNKNOWN',
]);
export type Status = z.infer<typeof Status>;

/** Committed work only. */
export const Counters = z.object({
  readCount: Count,
  writeCount: Count,
  filterCount: Count,
  commitCount: Count,
  rollbackCount: Count,
  readSkipCount: Count,
  processSkipCount: Count,
  writeSkipCount: Count,
});
export type Counters = z.infer<typeof Counters>;

/** Values by name. A secret's value is shown as `••••••`. */
export const ParameterValues = z.record(z.string(), z.unknown());
export type ParameterValues = z.infer<typeof ParameterValues>;

export const PageQuery = z.object({
  limit: z.int().min(1).max(200).optional().describe('The default is 50'),
  after: z.string().max(200).optional().describe('The `next` of the page before'),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

/** Who acts, and through what. */
export const Actor = z.object({ name: z.string(), via: z.enum(['console', 'api', 'cli', 'library', 'system']) });
export type Actor = z.infer<typeof Actor>;

/** Why an action cannot be taken now, or null if it can. */
export const Obstacle = z.string().nullable();
