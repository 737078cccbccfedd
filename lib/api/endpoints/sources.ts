import { pageOf } from '../../../engine/views/common.ts';
import { ExecutionDetail } from '../../../engine/views/execution.ts';
import { MarkFailedRequest, Source, SourceDetail } from '../../../engine/views/source.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { whole } from '../viewer.ts';

export const sourceEndpoints: Endpoint[] = [
  endpoint('sources', {
    summary: 'List the attached Spring Batch repositories',
    description: 'Give a name as `source` to the endpoints of jobs and executions.',
    role: 'viewer',
    forViewer: whole,
    reply: pageOf(Source),
    handle: ({ sources }) => sources.list(),
  }),
  endpoint('source', {
    summary: "Get a source's version, and the indexes that it lacks",
    role: 'viewer',
    forViewer: whole,
    reply: SourceDetail,
    handle: ({ sources, path }) => sources.get(path.name),
  }),
  endpoint('markFailed', {
    summary: 'Mark a Spring Batch execution as failed, after its JVM has died',
    description: 'Refused if there has been a sign of life since the one that is given.',
    role: 'operator',
    body: MarkFailedRequest,
    reply: ExecutionDetail,
    handle: ({ markFailed, path, body }) => markFailed(path.id, body),
  }),
];
