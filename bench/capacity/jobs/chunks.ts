import { numbersJob } from '../../jobs/shared/numbers.ts';

export default numbersJob('chunks', { remote: true }, (id) => ({ id, result: id }));
