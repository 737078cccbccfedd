// No zod here, so that the console and the CLI can use it.

/** From least to most. Each role may do all that those before it may. */
export const ROLES = ['viewer', 'operator', 'admin'] as const;
type Role = (typeof ROLES)[number];

/** Why a role is not enough, or null if it is. */
export function roleObstacle(held: Role, needed: Role): string | null {
  return ROLES.indexOf(held) >= ROLES.indexOf(needed) ? null : `This needs the ${needed} role, and yours is ${held}.`;
}

export function describeGrant({ role, jobs }: { role: Role; jobs: string[] | null }): string {
  return jobs ? `${role} of ${jobs.join(', ')}` : role;
}

export const MIN_PASSWORD_LENGTH = 12;

export const AUDIT_ACTIONS = [
  'launch',
  'preview',
  'stop',
  'restart',
  'start-over',
  'abandon',
  'mark-failed',
  'note',
  'correct-record',
  'replay',
  'upload',
  'download',
  'delete-upload',
  'add-schedule',
  'change-schedule',
  'remove-schedule',
  'pause-schedule',
  'resume-schedule',
  'fire-schedule',
  'cancel-firings',
  'backfill',
  'test-alert',
  'prune',
  'sign-in',
  'sign-out',
  'add-user',
  'change-user',
  'set-password',
  'remove-user',
  'create-token',
  'revoke-token',
  'denied',
] as const;
