import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Status } from '../../views/common.ts';
import type { ExecutionQuery, LogLine, LogQuery } from '../../views/execution.ts';
import { id, list, time, wholeNumber } from '../arguments.ts';
import { type BackendOptions, backendCommand, print, withBackend } from '../backend.ts';
import { pollLog } from '../poll-log.ts';
import { type SpringOptions, withExplorer, withSpringOptions } from '../spring.ts';
import { describeDetail, describeExecutions } from '../text/execution.ts';
import { STATUSES } from '../text/format.ts';
import { describeJob, describeJobs } from '../text/jobs.ts';
import { describeLogLine } from '../text/log.ts';

function statuses(text: string, earlier?: Status[]): Status[] {
  const given = list(text.toUpperCase(), earlier) as Status[];
  if (given.every((status) => STATUSES.includes(status))) return given;
  throw new InvalidArgumentError(`Choose from: ${STATUSES.join(', ')}.`);
}

export function addInspectCommands(program: Command): void {
  withSpringOptions(backendCommand(program, 'jobs'))
    .description("list the jobs, or show one job's parameters and steps")
    .argument('[job]', "the job's name")
    .action((job: string | undefined, options: BackendOptions) =>
      withExplorer(options, async (explorer) => {
        if (job) print(options, await explorer.job(job), describeJob);
        else print(options, await explorer.jobs(), describeJobs);
      }),
    );

  withSpringOptions(backendCommand(program, 'executions'))
    .description('list executions, newest first')
    .option('--job <name>', 'of this job')
    .option('--status <list>', 'with one of these statuses, such as failed,stopped', statuses)
    .option('--from <date>', 'created at or after this local time', time)
    .option('--to <date>', 'created before this local time', time)
    .option('--parameter <name=value>', 'with this parameter; a value alone matches any name')
    .option('--started-by <name>', 'started by this user or token')
    .option('--limit <count>', 'how many (default: 50)', wholeNumber(1, 200))
    .option('--after <next>', 'go on where the last page ended')
    .action((options: BackendOptions & ExecutionQuery) =>
      withExplorer(options, async (explorer) => {
        const { job, status, from, to, parameter, startedBy, limit, after } = options;
        const page = await explorer.executions({ job, status, from, to, parameter, startedBy, limit, after });
        print(options, page, describeExecutions);
      }),
    );

  withSpringOptions(backendCommand(program, 'show'))
    .description('show an execution: its steps, counts and any failure')
    .argument('<id>', "the execution's id", id)
    .option('--stack', "add the stack traces of the failure's errors")
    .action((id: number, options: BackendOptions & SpringOptions & { stack?: boolean }) =>
      withExplorer(options, async (explorer) => {
        const isOwn = options.spring === undefined;
        print(options, await explorer.execution(id), (detail) => describeDetail(detail, Boolean(options.stack), isOwn));
      }),
    );

  backendCommand(program, 'logs')
    .description("print an execution's log")
    .argument('<id>', "the execution's id", id)
    .addOption(new Option('--level <level>', 'this level and above').choices(['debug', 'info', 'warn', 'error']))
    .option('--search <text>', 'only lines with this text, in any letter case')
    .addOption(new Option('--follow', 'keep printing until the execution ends').conflicts('json'))
    .option('--after <next>', 'with --json: go on where the last page ended')
    .action((id: number, options: BackendOptions & LogQuery & { follow?: boolean }) =>
      withBackend(options, async ({ explorer, operator }) => {
        const { level, search, after } = options;
        if (options.json) return print(options, await explorer.logs(id, { level, search, after, limit: 1000 }), String);
        const show = (line: LogLine): void => console.log(describeLogLine(line, process.stdout));
        const ended = options.follow ? operator.waitForEnd(id) : Promise.resolve();
        await Promise.all([ended, pollLog(explorer, id, show, ended, { level, search, after })]);
      }),
    );
}
