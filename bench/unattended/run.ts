import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../engine/cli/arguments.ts';
import { openRepository } from '../../engine/repository/repository.ts';
import { type BareServer, startBareServer, startServer } from '../../test/support/server.ts';
import { Lab } from '../harness/lab.ts';
import { soak } from './soak.ts';
import { burst, kill, spread } from './trials.ts';

const trials = { kill, spread, burst, soak };

const program = new Command('npm run bench:unattended --')
  .description('Tries schedules on real servers, with each run in a process of its own. It needs Linux.')
  .addArgument(new Argument('<trial>').choices(Object.keys(trials)))
  .option(
    '--count <count>',
    'firings, schedules or runs (default: kill 200, spread and burst 1000, soak 10000)',
    wholeNumber(10, 1e6),
  )
  .option('--minutes <minutes>', 'for spread: over how long the schedules fall due', wholeNumber(1, 1440), 60)
  .option('--postgres', 'keep the repository in PostgreSQL, and not in SQLite')
  .parse();
const options = program.opts<{ count?: number; minutes: number; postgres?: boolean }>();

const lab = new Lab();
const servers: BareServer[] = [];
try {
  const url = options.postgres ? (await lab.postgres()).url : `sqlite:${join(lab.folder, 'repository.db')}`;
  const settings = {
    jobs: fileURLToPath(new URL('jobs', import.meta.url)),
    env: { BATCHYARD_DATABASE_URL: url, BATCHYARD_SECRET: 'shared by the servers of this trial' },
  };
  const kept = <Server extends BareServer>(server: Server): Server => {
    servers.push(server);
    return server;
  };
  const server = kept(await startServer(settings));
  // Until the job has loaded, the server is still starting.
  await server.client.operator.planLaunch('slot', { parameters: { slot: 'first' } });
  const repository = await openRepository(url);
  const site = { repository, server, addServer: () => startBareServer(settings).then(kept) };
  const hasMetAim = await trials[program.args[0] as keyof typeof trials](site, options).finally(repository.close);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[1]?.toFixed(1)}, Node ${process.version}`;
  console.log(`${hasMetAim ? 'Met' : 'MISSED'} its aim, on ${repository.dialect}. ${machine}.`);
  process.exitCode = hasMetAim ? 0 : 1;
} finally {
  for (const server of servers) await server.stop();
  await lab.close();
}
