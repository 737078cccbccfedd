import { compute, numbersJob } from './shared/numbers.ts';

export default numbersJob('compute', {}, compute);
