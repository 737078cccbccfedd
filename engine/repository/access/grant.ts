import type { Grant, Role } from '../../views/access.ts';

export interface GrantColumns {
  role: string;
  jobs: string;
}

export function grantOf({ role, jobs }: GrantColumns): Grant {
  return { role: role as Role, jobs: JSON.parse(jobs) };
}

export function columnsOf({ role, jobs }: Grant): GrantColumns {
  return { role, jobs: JSON.stringify(jobs) };
}
