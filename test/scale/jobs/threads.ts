import { loadJob } from './shared/load.ts';

export default loadJob('threads', { threads: 2 });
