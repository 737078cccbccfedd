import type { Command } from 'commander';
import { id, valuesOf, wholeNumber } from '../arguments.ts';
import { type BackendOptions, backendCommand, print, withBackend } from '../backend.ts';
import { type FollowOptions, follow, followCommand } from '../follow.ts';
import { describeLaunchPlan, describePreview, describeRestartPlan } from '../text/plans.ts';

interface RunOptions extends FollowOptions {
  next?: boolean;
  plan?: boolean;
}

interface RestartOptions extends FollowOptions {
  plan?: boolean;
  skipFailedRecord?: boolean;
  acceptChangedInput?: boolean;
  acceptChangedTarget?: boolean;
}

const NEW_VALUES = 'new values for parameters that do not identify the instance, such as a mended file';

export function addLaunchCommands(program: Command): void {
  followCommand(program, 'run')
    .description('run a job in the foreground, or resume it if it failed or stopped')
    .argument('<job>', "the job's name")
    .argument('[name=value...]', 'its parameters; `batchyard jobs JOB` lists them')
    .option('--next', "run again on purpose, as a new instance; missing parameters are the last run's")
    .option('--plan', 'only say whether it would start, resume or be refused')
    .action((job: string, given: string[], options: RunOptions) => {
      const request = { parameters: valuesOf(given), next: options.next };
      if (!options.plan) return follow(options, ({ operator }) => operator.launch(job, request));
      return withBackend(options, async ({ operator }) => {
        print(options, await operator.planLaunch(job, request), describeLaunchPlan);
      });
    });

  backendCommand(program, 'preview')
    .description('show the first records before and after processing, and write nothing')
    .argument('<job>', "the job's name")
    .argument('[name=value...]', 'its parameters')
    .option('--step <name>', 'the step (default: the first chunk step)')
    .option('--limit <count>', 'how many records', wholeNumber(1, 200), 5)
    .action((job: string, given: string[], options: BackendOptions & { step?: string; limit: number }) =>
      withBackend(options, async ({ operator }) => {
        const { step, limit } = options;
        print(options, await operator.preview(job, { parameters: valuesOf(given), step, limit }), describePreview);
      }),
    );

  followCommand(program, 'restart')
    .description('resume a failed or stopped execution from its last commit')
    .argument('<id>', "the execution's id", id)
    .argument('[name=value...]', NEW_VALUES)
    .option('--plan', 'only show what a restart would do')
    .option('--skip-failed-record', 'put the record that failed among the skipped ones, and go on')
    .option('--accept-changed-input', 'resume although the input changed before the checkpoint')
    .option('--accept-changed-target', 'resume from what the target holds, although it is behind')
    .action((id: number, given: string[], options: RestartOptions) => {
      const { skipFailedRecord, acceptChangedInput, acceptChangedTarget } = options;
      const request = { parameters: valuesOf(given), skipFailedRecord, acceptChangedInput, acceptChangedTarget };
      if (!options.plan) return follow(options, ({ operator }) => operator.restart(id, request));
      return withBackend(options, async ({ operator }) => {
        print(options, await operator.planRestart(id), describeRestartPlan);
        if (given.length > 0) console.error('The plan leaves out the new values. They are checked when you restart.');
      });
    });

  followCommand(program, 'start-over')
    .description("run the job's undo step, then the instance from the top")
    .argument('<id>', "the execution's id", id)
    .argument('[name=value...]', NEW_VALUES)
    .option('--accept-duplicates', 'go on although rows are committed and the job has no undo step')
    .action((id: number, given: string[], options: FollowOptions & { acceptDuplicates?: boolean }) => {
      const request = { parameters: valuesOf(given), acceptDuplicates: options.acceptDuplicates };
      return follow(options, ({ operator }) => operator.startOver(id, request));
    });
}
