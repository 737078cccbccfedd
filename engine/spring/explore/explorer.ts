import type { JobExplorer } from '../../operate/contracts.ts';
import { Refusal } from '../../views/refusal.ts';
import { NOT_RECORDED } from '../../views/source-names.ts';
import { executionDetail, listExecutions, listPartitions, stepDetail } from './executions.ts';
import { jobDetail, jobHistory, listInstances, listJobs } from './jobs.ts';
import { overview } from './overview.ts';
import type { Look } from './shapes.ts';

/** Does some work in one read-only transaction. */
export type Looking = <Result>(work: (look: Look) => Promise<Result>) => Promise<Result>;

const absent = (reason: string) => (): Promise<never> => Promise.reject(new Refusal('not-found', reason));

export function springExplorer(looking: Looking): JobExplorer {
  return {
    overview: (within) => looking((look) => overview(look, within)),
    jobs: () => looking(listJobs),
    job: (name) => looking((look) => jobDetail(look, name)),
    jobHistory: (name) => looking((look) => jobHistory(look, name)),
    instances: (job, query = {}) => looking((look) => listInstances(look, job, query)),
    executions: (query = {}, within = undefined) => looking((look) => listExecutions(look, query, { within })),
    execution: (id) => looking((look) => executionDetail(look, id)),
    step: (id, stepId) => looking((look) => stepDetail(look, id, stepId)),
    partitions: (id, stepId, query = {}) => looking((look) => listPartitions(look, id, stepId, query)),
    logs: absent(NOT_RECORDED.logs),
    skipGroups: absent(NOT_RECORDED.skipped),
    skipped: absent(NOT_RECORDED.skipped),
  };
}
