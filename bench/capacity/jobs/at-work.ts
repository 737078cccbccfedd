import { numbersJob, upTo, waitFor } from '../../jobs/shared/numbers.ts';

export default numbersJob('at-work', { remote: true, size: 1, partition: { by: () => upTo(8) } }, waitFor(100));
