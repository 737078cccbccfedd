import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { csvWriter, defineJob, sqlWriter, z } from 'batchyard';

/** Writes 1 to 1,000, and takes its cues from files in `folder`. See stage.ts. */
export default defineJob({
  name: 'numbers',
  autoRestarts: Number(process.env.AUTO_RESTARTS ?? 0),
  parameters: z.object({ folder: z.string(), target: z.string() }),
  steps: (step) => [
    step
      .chunk('load', { size: 100 })
      .read(() => Array.from({ length: 1000 }, (_, index) => index + 1))
      .process(async (id, { parameters: { folder }, execution: { attempt }, signal }) => {
        const cue = join(folder, `cue-${attempt}-${id}`);
        if (existsSync(cue)) {
          const action = readFileSync(cue, 'utf8');
          writeFileSync(join(folder, `reached-${attempt}`), String(process.pid));
          if (action === 'die') process.kill(process.pid, 'SIGKILL');
          while (action === 'spin') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
          while (existsSync(cue) && !signal.aborted) await sleep(10);
        }
        if (id === 1000) writeFileSync(join(folder, `spent-${attempt}`), 'read all');
        return { id, attempt, padding: 'x'.repeat(500) };
      })
      .write(({ parameters: { target } }) =>
        target.endsWith('.csv') ? csvWriter(target) : sqlWriter({ url: target, table: 'numbers' }),
      )
      .listen({
        onChunkError: ({ error }, { parameters: { folder }, execution: { attempt } }) =>
          writeFileSync(join(folder, `spent-${attempt}`), (error as Error).name),
      }),
  ],
});
