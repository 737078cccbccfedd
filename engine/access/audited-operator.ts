import type { JobOperator } from '../operate/contracts.ts';
import type { AuditFacts } from '../repository/access/audit-store.ts';
import type { BulkOutcome, BulkRequest } from '../views/actions.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import { asPairs, type Trail } from './trail.ts';

/** From the execution, where secrets are masked, and never from the request. */
function launched({ id, parameters }: ExecutionDetail): AuditFacts {
  return { executionId: id, detail: asPairs(parameters) || null };
}

/** Names what was begun, and the options that were switched on. */
function succeeded(request: object = {}): (execution: ExecutionDetail) => AuditFacts {
  const options = Object.entries(request).flatMap(([name, value]) => (value === true ? [name] : []));
  return ({ id }) => ({ detail: [`began execution ${id}`, ...options].join(', ') });
}

/** An operator that acts in the name of the trail's actor, and records each action. */
export function auditedOperator(operator: JobOperator, trail: Trail): JobOperator {
  const { actor } = trail;

  async function several(
    action: BulkRequest['action'],
    detail: string,
    work: () => Promise<BulkOutcome[]>,
  ): Promise<BulkOutcome[]> {
    const outcomes = await trail.around(action, { detail }, work);
    for (const { id, refusal } of outcomes) await trail.note(action, { executionId: id }, refusal?.code);
    return outcomes;
  }

  return {
    launch: (job, request) => trail.around('launch', { job }, () => operator.launch(job, request, actor), launched),
    preview: (job, request) => trail.around('preview', { job }, () => operator.preview(job, request)),
    stop: (id, request) =>
      trail.around('stop', { executionId: id, detail: request?.force ? 'by force' : null }, () =>
        operator.stop(id, request),
      ),
    restart: (id, request) =>
      trail.around('restart', { executionId: id }, () => operator.restart(id, request, actor), succeeded(request)),
    startOver: (id, request) =>
      trail.around('start-over', { executionId: id }, () => operator.startOver(id, request, actor), succeeded(request)),
    replay: (id, request) =>
      trail.around('replay', { executionId: id }, () => operator.replay(id, request, actor), succeeded()),
    abandon: (id) => trail.around('abandon', { executionId: id }, () => operator.abandon(id)),
    setNote: (id, note) => trail.around('note', { executionId: id, detail: note }, () => operator.setNote(id, note)),
    correctSkipped: (id, skippedId, record) =>
      trail.around('correct-record', { executionId: id, detail: `skipped record ${skippedId}` }, () =>
        operator.correctSkipped(id, skippedId, record),
      ),
    stopAll: () => several('stop', 'all running executions', () => operator.stopAll()),
    bulk: (request) =>
      several(request.action, `executions ${request.ids.join(', ')}`, () => operator.bulk(request, actor)),
    planLaunch: (job, request) => operator.planLaunch(job, request),
    planRestart: (id) => operator.planRestart(id),
    waitForEnd: (id, signal) => operator.waitForEnd(id, signal),
  };
}
