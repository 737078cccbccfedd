#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { version } from '../config/package.ts';
import { isRefusal } from '../views/refusal.ts';
import { addAccessCommands } from './commands/access.ts';
import { addControlCommands } from './commands/control.ts';
import { addInitCommand } from './commands/init.ts';
import { addInspectCommands } from './commands/inspect.ts';
import { addLaunchCommands } from './commands/launch.ts';
import { addScheduleCommands } from './commands/schedules.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSkippedCommands } from './commands/skipped.ts';
import { addUpkeepCommands } from './commands/upkeep.ts';
import { addWorkerCommand } from './commands/worker.ts';
import { EXIT_CODES_HELP, exitCodeOfRefusal, REFUSED } from './exit-codes.ts';
import { describeRefusal } from './text/refusal.ts';
import { LATE_WASM_OPTIMISING } from './v8-flags.ts';

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const { message } = error as Error;
  const code = error instanceof CommanderError ? 'invalid-request' : 'internal';
  const body = isRefusal(error) ? error.body : ({ code, message: message.replace(/^error: /, '') } as const);
  if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ error: body }, null, 2)}\n`);
  // Commander has printed its own.
  if (error instanceof CommanderError) return REFUSED;
  process.stderr.write(`${describeRefusal(body)}\n`);
  return exitCodeOfRefusal(body.code);
}

// A reader such as `head` may leave early, which must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
setFlagsFromString(LATE_WASM_OPTIMISING);
if (existsSync('.env')) process.loadEnvFile('.env');

const program = new Command('batchyard')
  .description('Runs restartable bulk jobs, and serves a console for them.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText('after', EXIT_CODES_HELP);

addInitCommand(program);
addServeCommand(program);
addWorkerCommand(program);
addLaunchCommands(program.commandsGroup('Run jobs:'));
addControlCommands(program);
addInspectCommands(program.commandsGroup('Look at jobs and runs:'));
addSkippedCommands(program.commandsGroup('Skipped records:'));
addScheduleCommands(program.commandsGroup('Run unattended:'));
addUpkeepCommands(program);
addAccessCommands(program.commandsGroup('Access:'));
program.commandsGroup('Commands:');

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
