import { z } from 'zod';
import {
  BulkOutcome,
  BulkRequest,
  RestartPlan,
  RestartRequest,
  StartOverRequest,
  StopRequest,
} from '../../../engine/views/actions.ts';
import { ExecutionDetail } from '../../../engine/views/execution.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { barePlan } from '../viewer.ts';

const NoteRequest = z.strictObject({ note: z.string().max(10_000).nullable().describe('Null removes the note') });

export const actionEndpoints: Endpoint[] = [
  endpoint('stop', {
    summary: 'Ask an execution to stop at its next commit',
    role: 'operator',
    body: StopRequest,
    reply: ExecutionDetail,
    handle: ({ operator, path, body }) => operator.stop(path.id, body),
  }),
  endpoint('planRestart', {
    summary: 'Ask what a restart would do',
    role: 'viewer',
    forViewer: barePlan,
    reply: RestartPlan,
    handle: ({ operator, path }) => operator.planRestart(path.id),
  }),
  endpoint('restart', {
    summary: 'Resume a failed or stopped execution from its last commit',
    description: 'Replies with the new attempt.',
    role: 'operator',
    body: RestartRequest,
    reply: ExecutionDetail,
    status: 201,
    handle: ({ operator, path, body }) => operator.restart(path.id, body),
  }),
  endpoint('startOver', {
    summary: "Run the job's undo step, then the instance from the top",
    role: 'operator',
    body: StartOverRequest,
    reply: ExecutionDetail,
    status: 201,
    handle: ({ operator, path, body }) => operator.startOver(path.id, body),
  }),
  endpoint('abandon', {
    summary: 'Give up a failed or stopped execution',
    role: 'operator',
    reply: ExecutionDetail,
    handle: ({ operator, path }) => operator.abandon(path.id),
  }),
  endpoint('setNote', {
    summary: 'Leave a note on an execution',
    role: 'operator',
    body: NoteRequest,
    reply: ExecutionDetail,
    handle: ({ operator, path, body }) => operator.setNote(path.id, body.note),
  }),
  endpoint('bulk', {
    summary: 'Stop, restart or abandon several executions',
    description: 'Each has its own outcome: one refusal does not hold up the others.',
    role: 'operator',
    body: BulkRequest,
    reply: z.array(BulkOutcome),
    handle: ({ operator, body }) => operator.bulk(body),
  }),
  endpoint('stopAll', {
    summary: 'Stop every running execution',
    role: 'operator',
    reply: z.array(BulkOutcome),
    handle: ({ operator }) => operator.stopAll(),
  }),
];
