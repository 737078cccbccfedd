// Types only, so that the client and the CLI can throw refusals without loading zod.
import type { RefusalBody, RefusalCode } from './refusal-body.ts';

export type { RefusalBody, RefusalCode };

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
