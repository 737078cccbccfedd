import type { Status } from '../views/common.ts';
import type { RefusalCode } from '../views/refusal.ts';

export const REFUSED = 2;

export const EXIT_CODES_HELP = `
Exit codes:
  0 completed   1 failed   2 misused or refused   3 stopped   4 already complete   5 already running`;

export function exitCodeOfStatus(status: Status): number {
  if (status === 'COMPLETED') return 0;
  return status === 'STOPPED' ? 3 : 1;
}

export function exitCodeOfRefusal(code: RefusalCode): number {
  if (code === 'already-complete') return 4;
  return code === 'already-running' ? 5 : REFUSED;
}
