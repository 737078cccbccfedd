import { numbersJob, waitFor } from './shared/numbers.ts';

export default numbersJob('wait', {}, waitFor(20));
