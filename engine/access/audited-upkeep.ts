import type { Alerts } from '../operate/alerts/contract.ts';
import type { Retention } from '../operate/retention.ts';
import type { PruneReport } from '../views/retention.ts';
import type { Trail } from './trail.ts';

/** The alerts of `jobs`, or of all, with each test on the trail. */
export function auditedAlerts(alerts: Alerts, trail: Trail, jobs: string[] | null = null): Alerts {
  return {
    ...alerts,
    list: (query) => alerts.list(query, jobs ?? undefined),
    test: (name) => trail.around('test-alert', { detail: name }, () => alerts.test(name)),
  };
}

function described({ removed }: PruneReport): { detail: string } {
  const counts = Object.entries(removed).map(([kind, count]) => `${kind}: ${count}`);
  return { detail: `removed ${counts.join(', ')}` };
}

export function auditedRetention(retention: Retention, trail: Trail): Retention {
  return {
    ...retention,
    prune: (request) =>
      request.plan ? retention.prune(request) : trail.around('prune', {}, () => retention.prune(request), described),
  };
}
