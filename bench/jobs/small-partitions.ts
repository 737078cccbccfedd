import { numbersJob, upTo } from './shared/numbers.ts';

export default numbersJob('small-partitions', { partition: { by: () => upTo(1000) } }, (id) => ({ id, result: id }));
