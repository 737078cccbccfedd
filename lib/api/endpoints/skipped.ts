import { z } from 'zod';
import { PageQuery, pageOf } from '../../../engine/views/common.ts';
import { ExecutionDetail } from '../../../engine/views/execution.ts';
import { ReplayRequest, SkipGroup, SkippedQuery, SkippedRecord } from '../../../engine/views/skipped.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { attachment } from '../respond.ts';

const Correction = z.strictObject({ record: z.unknown().nonoptional().describe('What a replay is to feed in') });

export const skippedEndpoints: Endpoint[] = [
  endpoint('skipGroups', {
    summary: 'Count skipped records by cause',
    role: 'operator',
    query: PageQuery,
    reply: pageOf(SkipGroup),
    handle: ({ explorer, path, query }) => explorer.skipGroups(path.id, query),
  }),
  endpoint('skipped', {
    summary: 'List skipped records',
    role: 'operator',
    query: SkippedQuery,
    reply: pageOf(SkippedRecord),
    handle: ({ explorer, path, query }) => explorer.skipped(path.id, query),
  }),
  endpoint('downloadSkipped', {
    summary: 'Download skipped records as CSV',
    description: 'A cell that a spreadsheet would run as a formula gets an apostrophe in front.',
    role: 'operator',
    query: SkippedQuery.pick({ stepId: true, groupId: true }),
    reply: 'text/csv',
    handle: async ({ skippedCsv, path, query }) =>
      attachment({
        name: `skipped-${path.id}.csv`,
        type: 'text/csv; charset=utf-8',
        content: await skippedCsv(path.id, query),
      }),
  }),
  endpoint('correctSkipped', {
    summary: 'Correct a skipped record, for a replay',
    role: 'operator',
    body: Correction,
    reply: SkippedRecord,
    handle: ({ operator, path, body }) => operator.correctSkipped(path.id, path.skippedId, body.record),
  }),
  endpoint('replay', {
    summary: 'Feed skipped records through their step again',
    description: 'Replies with an execution of its own. A record is replayed only once.',
    role: 'operator',
    body: ReplayRequest,
    reply: ExecutionDetail,
    status: 201,
    handle: ({ operator, path, body }) => operator.replay(path.id, body),
  }),
];
