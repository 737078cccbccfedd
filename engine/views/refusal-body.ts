import { z } from 'zod';

export const RefusalCode = z.enum([
  'invalid-request',
  'invalid-parameters',
  'not-signed-in',
  'forbidden',
  'not-found',
  'job-not-loaded',
  'already-running',
  'already-complete',
  'not-running',
  'not-restartable',
  'needs-confirmation',
  'conflict',
  'too-large',
  'too-many-attempts',
  'unavailable',
  'internal',
]);
export type RefusalCode = z.infer<typeof RefusalCode>;

export const RefusalBody = z.object({
  code: RefusalCode,
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional().describe('What is wrong with each parameter or field'),
  executionId: z.int().optional().describe('The execution that stands in the way'),
});
export type RefusalBody = z.infer<typeof RefusalBody>;

/** The body of every reply whose status is 400 or above. */
export const ErrorReply = z.object({ error: RefusalBody });
export type ErrorReply = z.infer<typeof ErrorReply>;
