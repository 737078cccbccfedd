import { sumCounters } from '../../define/checkpoint.ts';
import { durationMs } from '../../repository/statistics.ts';
import type { Attempt, Execution, StepExecution } from '../../views/execution.ts';
import type { JobGraph, RunMark } from '../../views/job.ts';
import { runCounts } from '../../views/run-facts.ts';
import { obstaclesOf } from '../control/obstacles.ts';
import type { Database, Tables } from '../tables/database.ts';
import { parametersOf, shownValues } from '../tables/parameters.ts';
import { type ExecutionRow, executionsOfInstances, groupBy, lastSignOfLife, stepRows } from '../tables/rows.ts';
import type { Sampler } from './sampler.ts';
import { executionFailure, type Step, stepFailure, stepTree } from './step-tree.ts';

/** One look at a source. */
export interface Look {
  database: Database;
  tables: Tables;
  sampler: Sampler;
}

export const NO_GRAPH: JobGraph = { start: '', nodes: [], undo: null };

export function toStepExecution({ sampler }: Look, step: Step): StepExecution {
  return {
    id: step.id,
    name: step.name,
    kind: step.kind,
    status: step.status,
    exitCode: step.exitCode,
    ...sumCounters([step]),
    provisional: false,
    guarantee: null,
    progress: null,
    recordsPerSecond: sampler.observe(step),
    secondsLeft: null,
    time: { readMs: 0, processMs: 0, writeMs: 0 },
    startedAt: step.startedAt.toISOString(),
    endedAt: step.endedAt?.toISOString() ?? null,
    failure: stepFailure(step),
    files: [],
    childExecutionId: null,
    partitionCount: step.partitions.length,
    worker: null,
    waitsFor: null,
  };
}

/** Three statements, however many executions there are. */
export async function toExecutions(look: Look, rows: ExecutionRow[]): Promise<Execution[]> {
  if (rows.length === 0) return [];
  const { database, tables } = look;
  const steps = await stepRows(tables, rows);
  const parameters = await parametersOf(tables, rows);
  const all = await executionsOfInstances(
    tables,
    rows.map((row) => row.instanceId),
  );
  const instances = groupBy(all, (row) => row.instanceId);
  return rows.map((row) => {
    const [attempts = [], own = [], given = []] = [
      instances.get(row.instanceId),
      steps.get(row.id),
      parameters.get(row.id),
    ];
    const tree = stepTree(own);
    return {
      id: row.id,
      instanceId: row.instanceId,
      job: row.job,
      attempt: attempts.filter(({ id }) => id <= row.id).length,
      latest: attempts.every(({ id }) => id <= row.id),
      status: row.status,
      exitCode: row.exitCode,
      parameters: shownValues(tables, given),
      identifying: given.flatMap(({ name, identifying }) => (identifying ? name : [])),
      startedBy: { name: 'Spring Batch', via: 'system' },
      createdAt: row.createdAt.toISOString(),
      startedAt: row.startedAt?.toISOString() ?? null,
      endedAt: row.endedAt?.toISOString() ?? null,
      lastSignOfLife: lastSignOfLife(row, own),
      failure: executionFailure(row, tree),
      waitsFor: null,
      notices: [],
      note: null,
      unusual: [],
      parentId: null,
      replayOfId: null,
      obstacles: obstaclesOf(database, row, attempts, own),
      steps: tree.map((step) => toStepExecution(look, step)),
    };
  });
}

export type Run = ExecutionRow & { steps: Step[] };

export async function withSteps(tables: Tables, rows: ExecutionRow[]): Promise<Run[]> {
  const steps = await stepRows(tables, rows);
  return rows.map((row) => ({ ...row, steps: stepTree(steps.get(row.id)) }));
}

export function toRunMark(run: Run): RunMark {
  return {
    id: run.id,
    status: run.status,
    createdAt: run.createdAt.toISOString(),
    durationMs: durationMs(run),
    ...runCounts(run.steps),
  };
}

/** `runs` are one instance's, oldest first. */
export function toAttempts(runs: Run[]): Attempt[] {
  return runs.map(({ id, status, createdAt, endedAt, steps }, at) => ({
    id,
    attempt: at + 1,
    status,
    startedOver: false,
    createdAt: createdAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
    ...sumCounters(steps),
    steps: steps.map(({ name, status, writeCount }) => ({ name, status, writeCount })),
  }));
}
