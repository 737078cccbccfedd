import { Alert, AlertQuery, Answer, Receiver } from '../../../engine/views/alert.ts';
import { pageOf } from '../../../engine/views/common.ts';
import { PruneReport, PruneRequest, RetentionRules } from '../../../engine/views/retention.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { eachItem, whole } from '../viewer.ts';

const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

/** A receiver's answer may repeat what it was sent. */
function bareAlert(alert: Alert): Alert {
  return { ...alert, error: null, deliveries: alert.deliveries.map((delivery) => ({ ...delivery, answer: null })) };
}

export const upkeepEndpoints: Endpoint[] = [
  endpoint('alerts', {
    summary: 'List alerts, newest first',
    role: 'viewer',
    forViewer: eachItem(bareAlert),
    query: AlertQuery,
    reply: pageOf(Alert),
    handle: ({ alerts, query }) => alerts.list(query),
  }),
  endpoint('receivers', {
    summary: 'List the receivers of alerts that the config file names',
    role: 'admin',
    reply: pageOf(Receiver),
    handle: ({ alerts }) => alerts.receivers(),
  }),
  endpoint('testReceiver', {
    summary: 'Send a test message to a receiver, and give its answer',
    role: 'admin',
    reply: Answer,
    handle: ({ alerts, path }) => alerts.test(path.name),
  }),
  endpoint('retention', {
    summary: 'Get the rules of retention that the config file sets',
    role: 'admin',
    reply: RetentionRules,
    handle: ({ retention }) => retention.rules(),
  }),
  endpoint('prune', {
    summary: 'Remove old history, or count what would be removed',
    description: 'What a restart needs is never removed, and a completed instance stays complete.',
    role: 'admin',
    body: PruneRequest,
    reply: PruneReport,
    handle: ({ retention, body }) => retention.prune(body),
  }),
  endpoint('metrics', {
    summary: "Get metrics in Prometheus's text format",
    role: 'viewer',
    forViewer: whole,
    reply: 'text/plain',
    handle: async ({ metrics }) => new Response(await metrics(), { headers: { 'content-type': METRICS_TYPE } }),
  }),
];
