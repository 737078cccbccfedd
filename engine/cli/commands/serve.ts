import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { onStopSignals } from '../signals.ts';
import { type SpringOptions, sourceIn, withSpringOptions } from '../spring.ts';

export function addServeCommand(program: Command): void {
  withSpringOptions(program.command('serve'), 'attach the Spring Batch database at this URL, read-only')
    .description('serve the console and the API, and run the jobs that they launch')
    .option('--port <port>', 'the port to listen on; 0 takes a free one (default: 3000)', wholeNumber(0, 65535))
    .option('--host <host>', 'the address to listen on; 0.0.0.0 opens it to the network (default: 127.0.0.1)')
    .addOption(new Option('--dev', 'compile the console as it changes; needs a checkout').hideHelp())
    .action(async ({ port, host, dev, ...flags }: { port?: number; host?: string; dev?: boolean } & SpringOptions) => {
      const [{ loadConfig }, { captureConsole, createLog }, { serve }] = await Promise.all([
        import('../../config/load.ts'),
        import('../../server/log.ts'),
        import('../../server/serve.ts'),
      ]);
      const config = await loadConfig({ port, host });
      const spring = await sourceIn(flags);
      if (spring) config.spring = { ...config.spring, spring };
      const log = createLog(config.logFormat);
      if (!dev) captureConsole(log);
      const server = await serve(config, log, dev);
      onStopSignals(async (force) => {
        // Runners end with their parent.
        if (force) process.exit(1);
        log.info('Shutting down: runs stop at their next commit. A second signal ends them at once.');
        await server.close();
        process.exit(0);
      });
    });
}
