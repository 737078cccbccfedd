import type { Status } from '@/engine/views/common.ts';
import type { Attempt, Execution, StepExecution } from '@/engine/views/execution.ts';
import type { Failure, RecordPlace } from '@/engine/views/failure.ts';
import type { GraphNode, JobGraph } from '@/engine/views/job.ts';
import { isJunction } from '@/engine/views/junction.ts';
import { withoutPlace } from '@/engine/views/place.ts';
import { largestStep } from '@/engine/views/run-facts.ts';
import { formatCount, shortPath } from './format.ts';

const RUNNING: Status[] = ['STARTING', 'STARTED', 'STOPPING'];

export function isRunning(run: { status: Status }): boolean {
  return RUNNING.includes(run.status);
}

export function sum<Item>(items: Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The step that an operator looks for first: the one that runs, failed or stopped, or else the one with most records. */
export function focalStep({ steps, failure, status }: Execution): StepExecution | undefined {
  return (
    steps.findLast(isRunning) ??
    steps.findLast((step) => step.name === failure?.step) ??
    (status === 'COMPLETED' ? undefined : steps.findLast((step) => step.status !== 'COMPLETED')) ??
    largestStep(steps)
  );
}

/** Such as "line 5,002", or the key or number of a record whose source has no lines. */
export function recordName(record: RecordPlace): string {
  if (record.line !== null) return `line ${formatCount(record.line)}`;
  return `record ${record.key ?? formatCount(record.number)}`;
}

export function recordPlace(record: RecordPlace): string {
  return `${recordName(record)} of ${shortPath(record.source)}`;
}

const FAILED_HOW: Record<Failure['kind'], string> = {
  error: 'failed',
  'skip-limit': 'went over its skip limit',
  'wrong-totals': 'found that the totals do not agree',
  'input-changed': 'found that its input has changed',
  'target-changed': 'found that its target has changed',
  'timed-out': 'ran out of time',
  died: 'was cut off when its process died',
};

/** What failed, how, and on which record. */
export function failureHeadline({ kind, step, partition, record }: Failure): string {
  const place = `${partition ? ` in partition ${partition}` : ''}${record ? ` on ${recordPlace(record)}` : ''}`;
  return `${step ? `Step ${step}` : 'The run'} ${FAILED_HOW[kind]}${place}`;
}

/** A failure's message, for where its headline already names the partition and the record. */
export function causeOf({ message, partition, record }: Failure): string {
  return withoutPlace(partition ? message.replace(`In ${partition}: `, '') : message, record?.source);
}

/** The attempts since the instance last started over. */
export function attemptsThatCount(attempts: Attempt[]): Attempt[] {
  return attempts.slice(
    Math.max(
      0,
      attempts.findLastIndex((attempt) => attempt.startedOver),
    ),
  );
}

/** The steps that have executions of their own. Deciders and sub-flows only steer. */
export function workingSteps(graph: JobGraph): GraphNode[] {
  return graph.nodes.filter(({ kind }) => !isJunction(kind));
}

/** What the step that wrote most has written, over these attempts. A sum of all steps would look like duplicates. */
export function mostWritten(attempts: Attempt[]): number {
  const steps = attempts.flatMap((attempt) => attempt.steps);
  const writtenBy = (name: string): number => sum(steps, (step) => (step.name === name ? step.writeCount : 0));
  return Math.max(0, ...[...new Set(steps.map(({ name }) => name))].map(writtenBy));
}

/** For failures that a plain restart meets again before it does anything else. */
export const RECURS: Partial<Record<Failure['kind'], string>> = {
  'wrong-totals': 'A restart checks the same records again. If one of them is wrong, start over.',
  'input-changed': 'A restart fails again unless the input is put back. To load the changes, start over.',
};

/** Whether starting over is the way on, and so takes Restart's place as the main action. */
export function needsStartOver({ failure }: Execution): boolean {
  return failure !== null && failure.kind in RECURS;
}
