import { sumCounters } from '../../define/checkpoint.ts';
import type { ExecutionWithSteps, StepSummary } from '../../repository/history/executions.ts';
import type { Actor, Status } from '../../views/common.ts';
import type { Attempt, Execution, Guarantee, StepExecution } from '../../views/execution.ts';
import type { StepKind } from '../../views/job.ts';
import { obstaclesOf } from '../obstacles.ts';

export function toExecution(row: ExecutionWithSteps): Execution {
  return {
    id: row.id,
    instanceId: row.instanceId,
    job: row.job,
    attempt: row.attempt,
    latest: row.latest,
    status: row.status as Status,
    exitCode: row.exitCode,
    parameters: JSON.parse(row.parameters),
    identifying: JSON.parse(row.identifying),
    startedBy: { name: row.startedBy, via: row.startedVia as Actor['via'] },
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString() ?? null,
    endedAt: row.endedAt?.toISOString() ?? null,
    failure: JSON.parse(row.failure ?? 'null'),
    waitsFor: row.endedAt ? null : row.waitsFor,
    notices: JSON.parse(row.notices),
    note: row.note,
    unusual: JSON.parse(row.unusual),
    parentId: row.parentId,
    replayOfId: row.replayOfId,
    obstacles: obstaclesOf(row),
    steps: row.steps.map(toStep),
  };
}

export function toStep(row: StepSummary): StepExecution {
  return {
    id: row.id,
    name: row.name,
    kind: row.kind as StepKind,
    status: row.status as Status,
    exitCode: row.exitCode,
    ...sumCounters([row]),
    provisional: row.provisional,
    guarantee: row.guarantee as Guarantee | null,
    progress: row.progress,
    recordsPerSecond: row.recordsPerSecond,
    secondsLeft: row.endedAt ? null : row.secondsLeft,
    time: { readMs: row.readMs, processMs: row.processMs, writeMs: row.writeMs },
    startedAt: row.startedAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
    failure: JSON.parse(row.failure ?? 'null'),
    files: JSON.parse(row.files),
    childExecutionId: row.childExecutionId,
    partitionCount: row.partitionCount,
    worker: row.worker,
    waitsFor: row.endedAt ? null : row.waitsFor,
  };
}

/** `rows` are one instance's, oldest first. */
export function toAttempts(rows: ExecutionWithSteps[]): Attempt[] {
  return rows.map((row, place) => ({
    id: row.id,
    attempt: row.attempt,
    status: row.status as Status,
    startedOver: row.round > (rows[place - 1] ?? row).round,
    createdAt: row.createdAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
    ...sumCounters(row.steps),
    steps: row.steps.map(({ name, status, writeCount }) => ({
      name,
      status: status as Status,
      writeCount: Number(writeCount),
    })),
  }));
}
