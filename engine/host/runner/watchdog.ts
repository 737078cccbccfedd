import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

// A thread of the runner, so that it goes on while job code blocks the main one. Its pulse tells the host that the
// process is not frozen, and a pulse that nobody reads means that the host has died.
const { fd, intervalMs } = workerData as { fd: number; intervalMs: number };

setInterval(() => {
  try {
    writeSync(fd, '.');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.kill(-process.pid, 'SIGKILL');
  }
}, intervalMs);
