import type { PartitionOptions } from 'batchyard';
import { numbersJob, upTo } from '../../jobs/shared/numbers.ts';

const partition = { by: ({ parameters }) => upTo(Number(parameters.count)) } satisfies PartitionOptions;

export default numbersJob('partitions', { remote: true, partition }, (id) => ({ id, result: id }));
