import { compute, numbersJob } from './shared/numbers.ts';

export default numbersJob('compute-on-threads', { threads: 2 }, compute);
