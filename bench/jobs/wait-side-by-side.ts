import { numbersJob, waitFor } from './shared/numbers.ts';

export default numbersJob('wait-side-by-side', { concurrency: 50 }, waitFor(20));
