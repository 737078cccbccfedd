import { loadJob } from './shared/load.ts';

export default loadJob('impatient', { partition: { by: () => [1, 2] }, remote: { waitSeconds: 0.1 } });
