import { z } from 'zod';
import { pageOf } from '../../../engine/views/common.ts';
import {
  Execution,
  ExecutionDetail,
  ExecutionQuery,
  LogLine,
  LogQuery,
  StepDetail,
} from '../../../engine/views/execution.ts';
import { PartitionPage, PartitionQuery } from '../../../engine/views/partitions.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { bareDetail, bareExecution, bareStep, bareStepDetail, eachItem } from '../viewer.ts';

const WaitQuery = z.object({ seconds: z.int().min(0).max(240).default(30).describe('How long to wait at most') });

export const executionEndpoints: Endpoint[] = [
  endpoint('executions', {
    summary: 'List executions, newest first',
    role: 'viewer',
    forViewer: eachItem(bareExecution),
    query: ExecutionQuery,
    reply: pageOf(Execution),
    handle: ({ explorer, query }) => explorer.executions(query),
  }),
  endpoint('execution', {
    summary: "Get an execution, with its instance's attempts",
    role: 'viewer',
    forViewer: bareDetail,
    reply: ExecutionDetail,
    handle: ({ explorer, path }) => explorer.execution(path.id),
  }),
  endpoint('waitForEnd', {
    summary: 'Wait for an execution to end',
    description: 'Replies when it ends or the time is up. If `endedAt` is null, ask again.',
    role: 'viewer',
    forViewer: bareDetail,
    query: WaitQuery,
    reply: ExecutionDetail,
    async handle({ operator, path, query, request }) {
      const waiting = new AbortController();
      const giveUp = (): void => waiting.abort();
      const timer = setTimeout(giveUp, query.seconds * 1000);
      request.signal.addEventListener('abort', giveUp);
      return operator.waitForEnd(path.id, waiting.signal).finally(() => clearTimeout(timer));
    },
  }),
  endpoint('step', {
    summary: 'Get a step, with its throughput and saved state',
    role: 'viewer',
    forViewer: bareStepDetail,
    reply: StepDetail,
    handle: ({ explorer, path }) => explorer.step(path.id, path.stepId),
  }),
  endpoint('partitions', {
    summary: "List a step's partitions, with stragglers marked",
    role: 'viewer',
    forViewer: (page) => ({ ...page, items: page.items.map(bareStep) }),
    query: PartitionQuery,
    reply: PartitionPage,
    handle: ({ explorer, path, query }) => explorer.partitions(path.id, path.stepId, query),
  }),
  endpoint('logs', {
    summary: "Search an execution's log",
    role: 'operator',
    query: LogQuery,
    reply: pageOf(LogLine),
    handle: ({ explorer, path, query }) => explorer.logs(path.id, query),
  }),
];
