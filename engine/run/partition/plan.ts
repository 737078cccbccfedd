import { randomUUID } from 'node:crypto';
import { FatalError } from '../../define/errors.ts';
import {
  MAX_PARTITIONS,
  type Partition,
  type PartitionOptions,
  type PlannedPartition,
} from '../../define/partition.ts';
import type { ChunkWork } from '../../define/step.ts';
import { makeReader } from '../chunk/iterable-reader.ts';
import { inPhase } from '../failure.ts';
import type { StepRun } from '../step-run.ts';

type Part = Partial<Omit<PlannedPartition, 'checkpointId'>>;

export function partitionOptions({ options: { partition } }: ChunkWork): PartitionOptions | undefined {
  return typeof partition === 'number' ? { count: partition } : partition;
}

/** Divides the step's input. The plan is stored before any of it runs, and never made again. */
export async function planPartitions(step: StepRun, work: ChunkWork): Promise<PlannedPartition[]> {
  const { by, count = 1 } = partitionOptions(work) ?? {};
  const parts = by ? partsOf(await by(step.scope)) : await askReader(step, work, count);
  if (parts.length > MAX_PARTITIONS) {
    const [made, limit] = [parts.length, MAX_PARTITIONS].map((number) => number.toLocaleString('en'));
    throw new FatalError(`The step has ${made} partitions, and the limit is ${limit}. Give each partition more work.`);
  }
  const taken = new Set<string>();
  return parts.map((part, index) => {
    // Two folders can hold files of one name.
    const name = part.name === undefined || taken.has(part.name) ? `${part.name ?? 'partition'}${index}` : part.name;
    if (!/^\P{Cc}{1,255}$/u.test(name) || taken.has(name))
      throw new FatalError(
        `${JSON.stringify(name)} cannot name a partition. Use distinct text of up to 255 characters.`,
      );
    taken.add(name);
    return { ...part, name, checkpointId: randomUUID() };
  });
}

export function partitionAt(plan: readonly PlannedPartition[], index: number): Partition {
  const { name, value } = plan[index] as PlannedPartition;
  return { name, index, count: plan.length, value };
}

function partsOf(given: unknown): Part[] {
  if (Array.isArray(given)) return given.map((value) => ({ value }));
  if (typeof given === 'object' && given !== null && Object.getPrototypeOf(given) === Object.prototype)
    return Object.entries(given).map(([name, value]) => ({ name, value }));
  throw new FatalError(
    '`partition.by` must give an array with a value for each partition, or an object of them by name.',
  );
}

async function askReader(step: StepRun, work: ChunkWork, count: number): Promise<Part[]> {
  const reader = await makeReader(work, step.scope);
  try {
    const split = reader.split?.bind(reader);
    if (split) return await step.retrier.forOutages().run(() => split(count, step.session), 'read');
    throw new FatalError(
      "This step's reader cannot divide its input. Name the parts yourself: partition: { by: () => […] }.",
    );
  } catch (error) {
    throw inPhase('read', error);
  } finally {
    await reader.close?.();
  }
}
