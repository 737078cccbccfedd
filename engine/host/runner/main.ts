import { Worker } from 'node:worker_threads';
import type { Journal } from '../../define/journal.ts';
import type { RunnerService } from '../../define/runner.ts';
import { openDatabase } from '../../io/sql/database.ts';
import { describeError } from '../../run/failure.ts';
import { createRunnerService } from '../../run/service.ts';
import { LOG_MARK, openChannel, PULSE_FD, PULSE_MS } from './channel.ts';
import { createJobLoader } from './load-job.ts';
import { createThreads } from './threads.ts';

// The runner process: it loads one job file, and does what its host asks.

const MAX_LOG_CHARACTERS = 16_000;

new Worker(new URL('./watchdog.js', import.meta.url), { workerData: { fd: PULSE_FD, intervalMs: PULSE_MS } }).unref();

// Output that waited in a buffer would grow without bound, and be lost in a crash.
for (const stream of [process.stdout, process.stderr]) {
  (stream as unknown as { _handle?: { setBlocking(blocking: boolean): void } })._handle?.setBlocking(true);
}
const writeOut = process.stdout.write.bind(process.stdout);
const tell = (entry: object): void => void writeOut(`${LOG_MARK}${JSON.stringify(entry)}\n`);

const service = {} as RunnerService;
const journal = openChannel<Journal, RunnerService>(
  { send: (message) => process.send?.(message), onMessage: (listener) => process.on('message', listener) },
  service,
);
Object.assign(
  service,
  createRunnerService(createJobLoader(process.argv[2] as string), {
    journal,
    openDatabase,
    onThread: createThreads(process.argv[2] as string),
    log: (entry) => tell({ ...entry, message: entry.message.slice(0, MAX_LOG_CHARACTERS) }),
  }),
);

if (process.argv[3] === 'true') void import('../../io/sql/postgres/connection.ts');

// A service manager signals every process at once. The run then stops as it would for the host.
for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => void service.stop());
// Signalling the group also ends any program that the job has started.
process.on('exit', () => process.connected || process.kill(-process.pid, 'SIGTERM'));
process.on('disconnect', () => process.exit());
process.on('uncaughtException', (error) => {
  try {
    tell({ crash: describeError(error) });
  } finally {
    process.exit(1);
  }
});
