import { z } from 'zod';
import type { Connections } from './connections.ts';
import { parseFilter } from './filter.ts';

const Name = z.string().trim().min(1).max(255);

/** A parameter that a restart may change. */
export const adjustable = (title: string, description: string): z.GlobalMeta => ({
  title,
  description,
  identifying: false,
});

const Filter = z
  .string()
  .max(10_000, { abort: true })
  .superRefine((text, { addIssue }) => {
    try {
      parseFilter(text);
    } catch (error) {
      addIssue({ code: 'custom', message: (error as Error).message });
    }
  });

const names = z.array(Name).min(1).max(2000).optional();

export const COMMON = {
  columns: names.meta({ title: 'Columns', description: 'Each is "name" or "name as new_name". The default is all' }),
  rowsPerSecond: z.int().min(1).optional().meta(adjustable('Rows a second', 'The most that it reads')),
  skipLimit: z
    .int()
    .min(0)
    .default(0)
    .meta(adjustable('Skip limit', 'So many refused rows are skipped before the run fails')),
  chunkSize: z
    .int()
    .min(1)
    .max(100_000)
    .default(5000)
    .meta(adjustable('Rows in a commit', 'Lower it for very large rows')),
};
export type CommonParameters = z.output<z.ZodObject<typeof COMMON>>;

const SOURCE = {
  fromTable: Name.meta({ title: 'Source table', description: 'A table or a view: name, or schema.name' }),
  where: Filter.optional().meta({ title: 'Filter', description: "Such as: status = 'paid' and total >= 100" }),
  key: names.meta({ title: 'Key', description: 'Columns that tell rows apart, for a source that has no primary key' }),
};
export type SourceParameters = z.output<z.ZodObject<typeof SOURCE>> & { from: string };

export const sourceParameters = (connections: Connections): { from: z.ZodType<string, string> } & typeof SOURCE => ({
  from: connections.parameter('read').meta({ title: 'From' }),
  ...SOURCE,
});

export const ROUND = z
  .boolean()
  .default(false)
  .meta(adjustable('Round', 'A value with more digits than its column keeps is rounded, and not refused'));

const TARGET = {
  toTable: Name.refine((name) => !/(^|\.)batchyard_/i.test(name), 'Names that begin with batchyard_ are taken').meta({
    title: 'Target table',
  }),
  mode: z
    .enum(['append', 'upsert', 'replace'])
    .optional()
    .meta({ title: 'Mode', description: 'The default is append' }),
  create: z.boolean().default(false).meta(adjustable('Create the target', 'If it does not exist')),
  round: ROUND,
};
export type TargetParameters = z.output<z.ZodObject<typeof TARGET>> & { to: string };

export const targetParameters = (connections: Connections): { to: z.ZodType<string, string> } & typeof TARGET => ({
  to: connections.parameter('write').meta({ title: 'To' }),
  ...TARGET,
});
