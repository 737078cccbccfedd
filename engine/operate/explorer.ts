import type { JobExplorer } from './contracts.ts';
import { executionDetail, listExecutions } from './explore/executions.ts';
import { jobHistory } from './explore/job-history.ts';
import { jobDetail, listInstances, listJobs, type Sources } from './explore/jobs.ts';
import { listLogs } from './explore/logs.ts';
import { overview } from './explore/overview.ts';
import { listSkipGroups, listSkipped } from './explore/skipped.ts';
import { listPartitions, stepDetail } from './explore/steps.ts';

export function createExplorer(sources: Sources): JobExplorer {
  const { repository } = sources;
  return {
    overview: (within) => overview(sources, within),
    jobs: () => listJobs(sources),
    job: (name) => jobDetail(sources, name),
    jobHistory: (name) => jobHistory(sources, name),
    instances: (job, query = {}) => listInstances(sources, job, query),
    executions: (query = {}, within = undefined) => listExecutions(repository, query, within),
    execution: (id) => executionDetail(repository, id),
    step: (id, stepId) => stepDetail(repository, id, stepId),
    partitions: (id, stepId, query = {}) => listPartitions(repository, id, stepId, query),
    logs: (id, query = {}) => listLogs(repository, id, query),
    skipGroups: (id, query = {}) => listSkipGroups(repository, id, query),
    skipped: (id, query = {}) => listSkipped(repository, id, query),
  };
}
