import { routes } from '../../engine/client/routes.ts';
import type { Role } from '../../engine/views/access.ts';
import { Refusal } from '../../engine/views/refusal.ts';
import { roleObstacle } from '../../engine/views/roles.ts';
import type { Endpoint } from './endpoint.ts';
import type { Acting, Host } from './host.ts';
import type { PathValues } from './parse.ts';

export async function identify(request: Request, address: string, host: Host, source?: string): Promise<Acting> {
  const { headers } = request;
  const caller = await host.signIn.identify(headers);
  if (!caller) {
    const message = headers.has('authorization')
      ? 'The token is wrong, expired or revoked. An admin can create a new one.'
      : 'Sign in, or send an API token as "Authorization: Bearer TOKEN".';
    throw new Refusal('not-signed-in', message);
  }
  const program = headers.get('user-agent') === 'batchyard-cli' ? 'cli' : 'api';
  return host.actAs({ caller, address, source, via: caller.method === 'token' ? program : 'console' });
}

/** The one access check: the role, then the job that the path names or that its execution belongs to. */
export async function permit(
  { operation, role }: Endpoint & { role: Role },
  path: PathValues,
  acting: Acting,
): Promise<void> {
  const { caller, trail } = acting;
  const [method, pattern] = routes[operation];
  const named = pattern.startsWith('/jobs/') ? path.name : undefined;
  let obstacle = roleObstacle(caller.role, role);
  if (!obstacle && caller.jobs) {
    const job = path.id === undefined ? named : await acting.jobOf(path.id);
    // An execution that does not exist yet could be another job's by the time that the handler runs.
    if (job === null) throw new Refusal('not-found', `There is no execution ${path.id}.`);
    if (job !== undefined && !caller.jobs.includes(job)) obstacle = `Your role covers only ${caller.jobs.join(', ')}.`;
  }
  if (!obstacle) return;
  // Not reads, which an open page repeats every few seconds.
  if (method !== 'GET')
    await trail.note('denied', { job: named, executionId: path.id, detail: operation }, 'forbidden');
  throw new Refusal('forbidden', obstacle);
}
