import { z } from 'zod';

export const RefusalCode = z.enum([
  'invalid-request',
  'invalid-parameters',
  'not-found',
  'job-not-loaded',
  'already-running',
  'already-complete',
  'not-running',
  'not-restartable',
  'needs-confirmation',
  'conflict',
  'too-large',
  'unavailable',
]);
export type RefusalCode = z.infer<typeof RefusalCode>;

export const RefusalBody = z.object({
  code: RefusalCode,
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional().describe('What is wrong with each parameter or field'),
  executionId: z.int().optional().describe('The execution that stands in the way'),
});
export type RefusalBody = z.infer<typeof RefusalBody>;

/** A request that was turned down, with nothing changed. A job that fails is an execution, never a refusal. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly body: RefusalBody;

  constructor(code: RefusalCode, message: string, details: Pick<RefusalBody, 'fields' | 'executionId'> = {}) {
    super(message);
    this.body = { code, message, ...details };
  }
}

/** By name, since Next bundles its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}
