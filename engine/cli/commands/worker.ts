import { hostname } from 'node:os';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { onStopSignals } from '../signals.ts';

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('run remote jobs, partitions and chunks for the servers and commands that share this repository')
    .option(
      '--concurrency <count>',
      'how many runs it takes at once, and how many partitions or chunks',
      wholeNumber(1, 1000),
      2,
    )
    .option('--name <name>', "its name in the console (default: this machine's name and the process id)")
    .action(async ({ concurrency, name = `${hostname()}:${process.pid}` }: { concurrency: number; name?: string }) => {
      const [{ loadConfig }, { createLog }, { openEngine }] = await Promise.all([
        import('../../config/load.ts'),
        import('../../server/log.ts'),
        import('../../host/engine.ts'),
      ]);
      const config = await loadConfig({});
      const log = createLog(config.logFormat);
      const onError = (error: unknown): void => log.error(String(Object(error).message ?? error));
      const engine = await openEngine({ ...config, resident: true, worker: { name, concurrency }, onError });
      const takes = engine.settings.queueUrl
        ? 'runs, partitions and chunks'
        : 'whole runs only: partitions and chunks need a PostgreSQL repository or BATCHYARD_QUEUE_URL';
      log.info(`Worker ${name} is ready. It takes ${takes}.`);
      // The engine's own timers do not keep a process alive.
      setInterval(() => {}, 3_600_000);
      onStopSignals(async (force) => {
        if (force) process.exit(1);
        log.info(
          'Draining: work stops at its next commit, and moves to other workers. A second signal ends it at once.',
        );
        await engine.close();
        process.exit(0);
      });
    });
}
