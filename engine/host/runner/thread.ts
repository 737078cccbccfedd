import { workerData } from 'piscina';
import type { SliceResult } from '../../define/slice.ts';
import { createRunnerService, type Surroundings } from '../../run/service.ts';
import { createJobLoader } from './load-job.ts';
import type { ThreadTask } from './threads.ts';

// A worker thread: it loads the job file again, and runs processors. They need no journal and no database.
const service = createRunnerService(createJobLoader(workerData as string), {} as Surroundings);

export default function run({ file, briefing, slice }: ThreadTask): Promise<SliceResult> {
  return service.processSlice(file, briefing, slice);
}
