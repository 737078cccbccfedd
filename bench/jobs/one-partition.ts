import { numbersJob } from './shared/numbers.ts';

export default numbersJob('one-partition', {}, (id) => ({ id, result: id }));
