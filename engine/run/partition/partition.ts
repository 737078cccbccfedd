import { FatalError } from '../../define/errors.ts';
import type { Partition, PartitionOrder } from '../../define/partition.ts';
import { load } from '../../define/saved.ts';
import { type JobRun, withOwnContext } from '../job-run.ts';
import { carryOut } from '../step.ts';

/** Runs or resumes one partition, unless it has an outcome already. Its end is in the journal. */
export async function runPartition(run: JobRun, order: PartitionOrder): Promise<void> {
  const { step: name, managerId, checkpointId, peers } = order;
  const partition = load<Partition>(order.partition);
  const started = await run.environment.journal.startPartition(run.assignment.executionId, order);
  if (!started) return;
  const own = withOwnContext(run, (key) => {
    throw new FatalError(
      `A partition changed context.${key}, which all partitions share. Keep its results in scope.state, and merge them in .reducePartitions.`,
    );
  });
  const part = { partition, managerId, peers, position: load(order.position) };
  await carryOut(own, { ...started, name, checkpointId, part });
}
