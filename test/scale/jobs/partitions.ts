import { loadJob } from './shared/load.ts';

export default loadJob('partitions', { partition: { by: () => [1, 2] }, remote: true });
