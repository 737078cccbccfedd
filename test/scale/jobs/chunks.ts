import { loadJob } from './shared/load.ts';

export default loadJob('chunks', { remote: true });
