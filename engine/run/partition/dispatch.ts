import { Semaphore } from 'async-mutex';
import type { PartitionOrder } from '../../define/partition.ts';
import { save } from '../../define/saved.ts';
import { type RemoteOptions, waitSecondsOf } from '../../define/step-options.ts';
import { untilAborted } from '../interruption.ts';
import type { StepRun } from '../step-run.ts';
import { runPartition } from './partition.ts';

// Both return once no partition is running. Their outcomes are in the journal, and only its errors are thrown.

export async function runHere({ run }: StepRun, orders: PartitionOrder[], signal: AbortSignal): Promise<void> {
  const runs = inTurn(orders, signal, (order) => runPartition({ ...run, scope: { ...run.scope, signal } }, order));
  await Promise.allSettled(runs);
  await Promise.all(runs);
}

export async function sendToWorkers(
  { run, id, scope }: StepRun,
  orders: PartitionOrder[],
  signal: AbortSignal,
  remote: true | RemoteOptions,
): Promise<void> {
  const { journal } = run.environment;
  const { executionId } = run.assignment;
  const surroundings = save({ context: scope.context, steps: scope.steps });
  const givenUp = new AbortController();
  const sent = inTurn(orders, AbortSignal.any([signal, givenUp.signal]), (order) =>
    journal.sendPartition(executionId, { ...order, surroundings }, waitSecondsOf(remote)),
  );
  try {
    await untilAborted(Promise.all(sent), signal);
  } catch (error) {
    givenUp.abort();
    await journal.recallPartitions(executionId, id);
    if (error !== signal.reason) throw error;
  }
}

function inTurn(
  orders: PartitionOrder[],
  signal: AbortSignal,
  run: (order: PartitionOrder) => Promise<void>,
): Promise<void>[] {
  const slots = new Semaphore(orders[0]?.peers ?? 1);
  return orders.map((order) => slots.runExclusive(() => (signal.aborted ? undefined : run(order))));
}
