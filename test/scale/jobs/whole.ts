import { loadJob } from './shared/load.ts';

export default loadJob('whole', {}, { remote: true });
