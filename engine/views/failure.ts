import { z } from 'zod';
import { Count } from './common.ts';

export const ErrorLink = z.object({
  name: z.string(),
  message: z.string(),
  code: z.string().optional(),
  stack: z.string().optional(),
});
export type ErrorLink = z.infer<typeof ErrorLink>;

export const Phase = z.enum(['read', 'process', 'write']);
export type Phase = z.infer<typeof Phase>;

export const RecordPlace = z.object({
  number: Count.describe("The record's position in the step's input, from 1"),
  source: z.string(),
  line: Count.nullable(),
  key: z.string().nullable(),
  content: z.string(),
});
export type RecordPlace = z.infer<typeof RecordPlace>;

export const Failure = z.object({
  kind: z.enum(['error', 'skip-limit', 'wrong-totals', 'input-changed', 'target-changed', 'timed-out', 'died']),
  message: z.string().describe('One line that names the root cause'),
  step: z.string().nullable(),
  partition: z.string().optional().describe('The first of its partitions that failed'),
  phase: Phase.nullable(),
  record: RecordPlace.nullable(),
  errors: z.array(ErrorLink).describe('The error, then each of its causes. The last is the root'),
});
export type Failure = z.infer<typeof Failure>;

/** What can be said of a failure to those who may not see a record's content. */
export const CAUSES: Record<Failure['kind'], string> = {
  error: 'A step raised an error',
  'skip-limit': 'Too many records were skipped',
  'wrong-totals': 'The totals do not agree',
  'input-changed': 'The input has changed',
  'target-changed': 'The target has changed',
  'timed-out': 'It ran out of time',
  died: 'Its process died',
};
