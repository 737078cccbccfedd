import type { Execution, ExecutionDetail, StepDetail } from '../../engine/views/execution.ts';
import { isRefusal, type RefusalCode } from '../../engine/views/refusal.ts';
import { paths } from '../paths.ts';
import { AdminError, type Body, type Call, type Route, redirect } from './call.ts';
import { itemsOf, windowOf } from './paging.ts';
import { durationOf, executionBody, executionEntries, executionUrl, jobUrl, stepBody } from './shapes.ts';

const UNKNOWN = { 'not-found': 'no.such.job.execution' };

const executionPage: Route['page'] = ({ id }) => paths.execution(Number(id));

/** Turns the refusals of `work` into errors with these codes, beside `body`. */
export function refusing<T>(work: Promise<T>, codes: Partial<Record<RefusalCode, string>>, body?: Body): Promise<T> {
  return work.catch((error: unknown) => {
    const code = isRefusal(error) && codes[error.body.code];
    throw code ? new AdminError(code, (error as Error).message, body) : error;
  });
}

/** Of one job, or of all. */
export async function listExecutions(call: Call, job?: string): Promise<Body> {
  const { client, base } = call;
  const window = windowOf(call, 'startJobExecution');
  const executions = await itemsOf((query) => client.explorer.executions({ ...query, job }), window);
  if (executions.length === 0) return {};
  const totals = (await client.totals()).filter((each) => each.job === (job ?? each.job));
  const total = totals.reduce((sum, each) => sum + each.executions, 0);
  return {
    jobExecutions: executionEntries(base, executions, (await client.explorer.jobs()).items),
    page: window.page(`${job === undefined ? `${base}/jobs` : jobUrl(base, job)}/executions.json`, total),
  };
}

async function findStep({ client, path }: Call): Promise<{ execution: ExecutionDetail; step: StepDetail }> {
  const execution = await client.explorer.execution(Number(path.id));
  const step = await refusing(client.explorer.step(execution.id, Number(path.stepId)), {
    'not-found': 'no.such.step.execution',
  });
  return { execution, step };
}

async function stopOrAbandon({ client, base, path, values }: Call): Promise<Body> {
  const { operator, explorer } = client;
  const execution = await explorer.execution(Number(path.id));
  const before = executionBody(base, execution, 'short');
  const running = 'job.execution.running';
  if (values.has('abandon')) {
    const abandoning = refusing(
      operator.abandon(execution.id),
      { conflict: running, 'already-complete': running },
      before,
    );
    return executionBody(base, await abandoning, 'short');
  }
  // Asking twice was no error there.
  if (execution.status === 'STOPPING' && (await client.session.me()).role !== 'viewer') return before;
  return executionBody(
    base,
    await refusing(operator.stop(execution.id), { 'not-running': 'job.execution.not.running' }, before),
    'short',
  );
}

function feedOf(base: string, executions: Execution[]): Response {
  const text = (value: string): string => value.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  const items = executions.map((execution) => {
    const title = `${execution.status}:(${execution.instanceId},${execution.job},${durationOf(execution)})`;
    const date = new Date(execution.createdAt).toUTCString();
    return `<item><title>${text(title)}</title><link>${text(executionUrl(base, execution.id))}</link><pubDate>${date}</pubDate></item>`;
  });
  const channel = `<title>Batchyard</title><link>${text(base)}/jobs/executions</link><description>Recent executions</description>`;
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0"><channel>${channel}${items.join('')}</channel></rss>\n`;
  return new Response(xml, { headers: { 'content-type': 'text/xml; charset=utf-8', 'cache-control': 'no-store' } });
}

export const executionRoutes: Route[] = [
  {
    method: 'DELETE',
    pattern: '/jobs/executions',
    description: 'Stop every running execution',
    handle: (call) => call.client.operator.stopAll().then(() => listExecutions(call)),
  },
  {
    method: 'GET',
    pattern: '/jobs/executions',
    description: 'List executions, newest first',
    page: () => paths.executions(),
    handle: (call) => listExecutions(call),
  },
  {
    method: 'GET',
    pattern: '/jobs/executions.rss',
    description: 'The same, as a feed',
    handle: async (call) =>
      feedOf(call.base, await itemsOf(call.client.explorer.executions, windowOf(call, 'startJobExecution'))),
  },
  {
    method: 'DELETE',
    pattern: '/jobs/executions/{id}',
    description: 'Stop an execution or, with ?abandon, abandon it',
    errors: UNKNOWN,
    handle: stopOrAbandon,
  },
  {
    method: 'GET',
    pattern: '/jobs/executions/{id}',
    description: 'Get an execution, with its steps',
    page: executionPage,
    errors: UNKNOWN,
    handle: async ({ client, base, path }) =>
      executionBody(base, await client.explorer.execution(Number(path.id)), 'full'),
  },
  {
    method: 'GET',
    pattern: '/jobs/executions/{id}/execution-context',
    description: "Get an execution's context",
    errors: UNKNOWN,
    async handle({ client, path }) {
      const { id, context } = await client.explorer.execution(Number(path.id));
      return { jobExecutionContext: { jobExecutionId: String(id), context: context ?? {} } };
    },
  },
  {
    method: 'GET',
    pattern: '/jobs/executions/{id}/steps/{stepId}',
    description: 'Get a step, with its counters',
    page: executionPage,
    errors: UNKNOWN,
    handle: (call) => findStep(call).then(({ execution, step }) => stepBody(call.base, execution, step)),
  },
  {
    method: 'GET',
    pattern: '/jobs/executions/{id}/steps/{stepId}/execution-context',
    description: "Get a step's state and its reader's position",
    errors: UNKNOWN,
    async handle(call) {
      const { execution, step } = await findStep(call);
      const resource = `${executionUrl(call.base, execution.id)}/steps/${step.id}/execution-context.json`;
      const context = { ...Object(step.state), 'reader.position': step.position ?? undefined };
      return {
        stepExecutionContext: {
          id: String(step.id),
          jobExecutionId: String(execution.id),
          name: step.name,
          resource,
          context,
        },
      };
    },
  },
  ...['/jobs/executions/{id}/steps', '/jobs/executions/{id}/steps/{stepId}/progress'].map(
    (pattern): Route => ({
      method: 'GET',
      pattern,
      description: 'Leads to the page of the execution',
      handle: async ({ path }) => redirect(executionPage(path)),
    }),
  ),
];
