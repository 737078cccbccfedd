import type { RefusalCode } from './refusal-body.ts';

/** The HTTP status that goes with each code. */
export const refusalStatus: Record<RefusalCode, number> = {
  'invalid-request': 400,
  'invalid-parameters': 400,
  'not-signed-in': 401,
  forbidden: 403,
  'not-found': 404,
  'job-not-loaded': 409,
  'already-running': 409,
  'already-complete': 409,
  'not-running': 409,
  'not-restartable': 409,
  'needs-confirmation': 409,
  conflict: 409,
  'too-large': 413,
  'too-many-attempts': 429,
  internal: 500,
  unavailable: 503,
};
