import type { Command } from 'commander';
import type { Execution, ExecutionDetail } from '../views/execution.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';
import { type Backend, type BackendOptions, backendCommand, print, withBackend } from './backend.ts';
import { EXIT_CODES_HELP, exitCodeOfStatus } from './exit-codes.ts';
import { ProgressLine } from './progress.ts';
import { onStopSignals } from './signals.ts';
import { describeExecution } from './text/execution.ts';
import { describeLogLine } from './text/log.ts';

export interface FollowOptions extends BackendOptions {
  detach?: boolean;
  quiet?: boolean;
}

/** Adds a command that begins an execution and stays with it. */
export function followCommand(parent: Command, name: string): Command {
  return backendCommand(parent, name)
    .option('--detach', 'with --url: leave it running on the server, and return at once')
    .option('--quiet', "leave out the job's log and the progress bar")
    .addHelpText(
      'after',
      `\nCtrl-C stops the run at its next commit. A second Ctrl-C stops it at once.\n${EXIT_CODES_HELP}`,
    );
}

async function stayWith(backend: Backend, options: FollowOptions, begun: Promise<Execution>): Promise<ExecutionDetail> {
  const progress = new ProgressLine(process.stderr);
  const restoreSignals = onStopSignals(async (force) => {
    progress.say(force ? 'Stopping at once.' : 'Stopping at the next commit. Press Ctrl-C again to stop at once.');
    const execution = await begun.catch(() => null);
    if (!execution) return;
    await backend.operator.stop(execution.id, { force }).catch((error) => {
      if (isRefusal(error) && error.body.code === 'not-running') return;
      progress.say(`Could not ask for the stop: ${error.message}`);
      // Waiting outlasts any outage, so there would be no other way out. A runner ends with its parent.
      if (force) process.exit(1);
    });
  });
  try {
    const { id, job, attempt, waitsFor } = await begun;
    const ended = backend.operator.waitForEnd(id);
    if (options.quiet) return await ended;
    progress.say(`${attempt > 1 ? `Attempt ${attempt} of` : 'Started'} ${job}, as execution ${id}`);
    if (waitsFor) progress.say(`Waiting: ${waitsFor}`);
    progress.show(() => backend.explorer.execution(id));
    const logged = backend.followLog(id, (line) => progress.say(describeLogLine(line, process.stderr)), ended);
    // The outcome matters more than a gap in the log.
    return (await Promise.all([ended, logged.catch(() => {})]))[0];
  } finally {
    progress.close();
    restoreSignals();
  }
}

/** The attempt that follows by itself on one that has died. */
async function successorOf(
  { restartIfDue, explorer }: Backend,
  { id, instanceId, failure }: Execution,
): Promise<Execution | undefined> {
  if (failure?.kind !== 'died' || !restartIfDue) return;
  await restartIfDue(id);
  return (await explorer.executions({ instanceId, limit: 1 })).items.find((newest) => newest.id !== id);
}

/** Begins an execution, shows it until it ends, and sets the exit code by its outcome. */
export async function follow(options: FollowOptions, begin: (backend: Backend) => Promise<Execution>): Promise<void> {
  if (options.detach && !options.url) {
    throw new Refusal('invalid-request', '--detach needs --url: without a server, the run ends with this command.');
  }
  await withBackend({ ...options, launching: true }, async (backend) => {
    if (options.detach) return print(options, await begin(backend), ({ id }) => `Started execution ${id}.`);
    let execution = await stayWith(backend, options, begin(backend));
    for (let next = await successorOf(backend, execution); next; next = await successorOf(backend, execution)) {
      console.error(describeExecution(execution));
      execution = await stayWith(backend, options, Promise.resolve(next));
    }
    print(options, execution, describeExecution);
    if (options.json && execution.failure) console.error(describeExecution(execution));
    process.exitCode = exitCodeOfStatus(execution.status);
  });
}
