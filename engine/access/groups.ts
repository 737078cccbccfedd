import type { Oidc } from '../config/config.ts';
import type { Grant } from '../views/access.ts';
import { ROLES } from '../views/roles.ts';

/** The highest role that any of a person's groups grants, over all the jobs for which they grant that role. */
export function grantOfGroups(
  { groups, groupsClaim }: Pick<Oidc, 'groups' | 'groupsClaim'>,
  claims: Record<string, unknown>,
): Grant | null {
  const held = [claims[groupsClaim]].flat();
  const grants = Object.entries(groups)
    .filter(([name]) => held.includes(name))
    .map(([, grant]): Grant => (typeof grant === 'string' ? { role: grant, jobs: null } : grant));
  const role = ROLES.findLast((role) => grants.some((grant) => grant.role === role));
  if (!role) return null;
  const limits = grants.filter((grant) => grant.role === role).map(({ jobs }) => jobs);
  return { role, jobs: limits.includes(null) ? null : [...new Set(limits.flatMap((jobs) => jobs ?? []))] };
}
