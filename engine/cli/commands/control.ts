import type { Command } from 'commander';
import type { Execution } from '../../views/execution.ts';
import { Refusal } from '../../views/refusal.ts';
import { id } from '../arguments.ts';
import { type Backend, type BackendOptions, backendCommand, print, withBackend } from '../backend.ts';
import { exitCodeOfStatus, REFUSED } from '../exit-codes.ts';
import { describeExecution } from '../text/execution.ts';
import { status } from '../text/format.ts';
import { describeOutcomes } from '../text/plans.ts';

interface StopOptions extends BackendOptions {
  all?: boolean;
  force?: boolean;
  wait?: boolean;
}

function describeStatus(execution: Execution): string {
  return `Execution ${execution.id} is ${status(execution.status)}.`;
}

async function stopOne({ operator }: Backend, id: number, options: StopOptions): Promise<void> {
  const asked = await operator.stop(id, { force: options.force });
  print(options, options.wait ? await operator.waitForEnd(id) : asked, describeStatus);
}

async function stopAll({ operator }: Backend, options: StopOptions): Promise<void> {
  const outcomes = await operator.stopAll();
  print(options, outcomes, describeOutcomes);
  if (outcomes.some(({ refusal }) => refusal && refusal.code !== 'not-running')) process.exitCode = REFUSED;
  if (options.wait)
    await Promise.all(outcomes.filter(({ refusal }) => !refusal).map(({ id }) => operator.waitForEnd(id)));
}

export function addControlCommands(program: Command): void {
  backendCommand(program, 'stop')
    .description('ask an execution to stop at its next commit')
    .argument('[id]', "the execution's id", id)
    .option('--all', 'stop every running execution')
    .option('--force', 'kill its process; a restart does again the work since the last commit')
    .option('--wait', 'return only when it has ended')
    .action((id: number | undefined, options: StopOptions) => {
      if (Boolean(id) === Boolean(options.all))
        throw new Refusal('invalid-request', "Give an execution's id, or --all.");
      if (options.all && options.force) throw new Refusal('invalid-request', '--force takes one execution at a time.');
      return withBackend(options, (backend) => (id ? stopOne(backend, id, options) : stopAll(backend, options)));
    });

  backendCommand(program, 'wait')
    .description('wait for an execution to end, and exit as `run` would')
    .argument('<id>', "the execution's id", id)
    .action((id: number, options: BackendOptions) =>
      withBackend(options, async ({ operator }) => {
        const execution = await operator.waitForEnd(id);
        print(options, execution, describeExecution);
        process.exitCode = exitCodeOfStatus(execution.status);
      }),
    );

  backendCommand(program, 'abandon')
    .description('give up a failed or stopped execution, so that it is never resumed')
    .argument('<id>', "the execution's id", id)
    .action((id: number, options: BackendOptions) =>
      withBackend(options, async ({ operator }) => print(options, await operator.abandon(id), describeStatus)),
    );

  backendCommand(program, 'note')
    .description('leave a note on an execution')
    .argument('<id>', "the execution's id", id)
    .argument('<text>', 'the note; "" removes it')
    .action((id: number, text: string, options: BackendOptions) =>
      withBackend(options, async ({ operator }) => {
        print(options, await operator.setNote(id, text || null), () => `The note is ${text ? 'saved' : 'removed'}.`);
      }),
    );
}
