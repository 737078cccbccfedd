import { numbersJob, upTo, waitFor } from './shared/numbers.ts';

export default numbersJob('wait-on-workers', { remote: true, partition: { by: () => upTo(8) } }, waitFor(100));
