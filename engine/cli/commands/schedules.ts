import { setTimeout as sleep } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { likelyTemplates, unshifted } from '../../views/likely-templates.ts';
import { Refusal } from '../../views/refusal.ts';
import type { BackfillRequest, Schedule, ScheduleRequest } from '../../views/schedule.ts';
import { id, list, valuesOf, wholeNumber } from '../arguments.ts';
import { type BackendOptions, backendCommand, print, type UnattendedBackend, withUnattended } from '../backend.ts';
import { exitCodeOfStatus } from '../exit-codes.ts';
import { onStopSignals } from '../signals.ts';
import {
  describeBackfillPlan,
  describeFirings,
  describeProgress,
  describeSchedule,
  describeSchedules,
} from '../text/schedules.ts';

const POLL_MS = 500;
const PAIRS = 'name=value; a value may hold {{date}}, {{date - 1 day}}, {{month}}, {{time}} and the like';
const EXCLUDE = 'dates on which nothing runs, such as 2027-04-02,12-25';

/** The commands name a schedule by its id alone, which the API wants together with its job. */
async function find({ schedules }: UnattendedBackend, wanted: number): Promise<Schedule> {
  const [found] = (await schedules.list({ after: String(wanted + 1), limit: 1 })).items;
  if (found?.id === wanted) return found;
  throw new Refusal('not-found', `There is no schedule ${wanted}.`);
}

/** Follows a backfill to its end. Without a server, this process starts its runs. */
async function followBackfill(
  backend: UnattendedBackend,
  { job, id }: Schedule,
  options: BackendOptions,
): Promise<void> {
  const stopDispatching = backend.dispatch?.(id);
  let isInterrupted = false;
  const release = onStopSignals(async (force) => {
    if (force) process.exit(1);
    isInterrupted = true;
  });
  try {
    for (let shown = ''; ; await sleep(POLL_MS)) {
      if (isInterrupted) await backend.schedules.cancel(job, id);
      const backfill = await backend.schedules.get(job, id);
      const progress = describeProgress(backfill);
      if (progress !== shown) console.error(progress);
      shown = progress;
      if (!isInterrupted && (backfill.waiting > 0 || backfill.progress?.running)) continue;
      print(options, backfill, () => `\`batchyard schedules firings ${id}\` shows each date.`);
      process.exitCode = exitCodeOfStatus(
        isInterrupted ? 'STOPPED' : backfill.progress?.failed ? 'FAILED' : 'COMPLETED',
      );
      return;
    }
  } finally {
    release();
    await stopDispatching?.();
  }
}

export function addScheduleCommands(program: Command): void {
  const group = program.command('schedules').description('list, add, pause and fire schedules and triggers');

  backendCommand(group, 'list')
    .description('list schedules, triggers and backfills')
    .option('--job <name>', 'of this job')
    .option('--after <next>', 'go on where the last page ended')
    .action((options: BackendOptions & { job?: string; after?: string }) =>
      withUnattended(options, async ({ schedules }) => {
        print(options, await schedules.list({ job: options.job, after: options.after }), describeSchedules);
      }),
    );

  backendCommand(group, 'add')
    .description('add a schedule, which a server then fires')
    .argument('<job>', "the job's name")
    .argument('<cron>', 'such as "30 2 * * MON-FRI"')
    .argument('[parameters...]', PAIRS)
    .option('--name <name>', 'the default is the expression')
    .option('--time-zone <zone>', 'such as Europe/Berlin (default: UTC)')
    .option('--exclude <dates>', EXCLUDE, list)
    .addOption(new Option('--missed <policy>', 'after downtime (default: latest)').choices(['latest', 'all', 'skip']))
    .addOption(
      new Option('--overlap <policy>', 'while the last run goes (default: wait)').choices(['wait', 'skip', 'allow']),
    )
    .action((job: string, cron: string, pairs: string[], options: BackendOptions & Partial<ScheduleRequest>) =>
      withUnattended(options, async ({ schedules }) => {
        if (!/^@|\s/.test(cron))
          throw new Refusal('invalid-request', 'Put the whole expression in quotes, as in "30 2 * * MON-FRI".');
        const { name = cron, timeZone, exclude, missed, overlap } = options;
        const request = { name, cron, timeZone, exclude, missed, overlap, parameters: valuesOf(pairs) };
        print(options, await schedules.add(job, request), describeSchedule);
      }),
    );

  const on = <Reply>(
    [name, description]: [string, string],
    act: (backend: UnattendedBackend, job: string, id: number, options: { after?: string }) => Promise<Reply>,
    describe: (reply: Reply) => string,
  ): Command =>
    backendCommand(group, name)
      .description(description)
      .argument('<id>', "the schedule's id", id)
      .action((id: number, options: BackendOptions & { after?: string }) =>
        withUnattended(options, async (backend) => {
          print(options, await act(backend, (await find(backend, id)).job, id, options), describe);
        }),
      );

  on(['show', 'show a schedule and its next firings'], (it, job, id) => it.schedules.get(job, id), describeSchedule);
  on(
    ['firings', 'list its firings, with the reason where nothing ran'],
    (it, job, id, { after }) => it.schedules.firings(job, id, { after }),
    describeFirings,
  ).option('--after <next>', 'go on where the last page ended');
  on(['pause', 'let it start nothing'], (it, job, id) => it.schedules.pause(job, id), describeSchedule);
  on(['resume', 'let it fire again, from now on'], (it, job, id) => it.schedules.resume(job, id), describeSchedule);
  on(
    ['fire', 'fire it now'],
    (it, job, id) => it.schedules.fire(job, id),
    (firing) => `Firing ${firing.id} is recorded. A server starts its run.`,
  );
  on(
    ['cancel', 'skip its firings that wait'],
    (it, job, id) => it.schedules.cancel(job, id),
    () => 'None of its firings waits any more. Runs that have begun go on.',
  );
  on(
    ['remove', 'remove it, with its firings'],
    (it, job, id) => it.schedules.remove(job, id),
    () => 'It is removed.',
  );

  backendCommand(program, 'backfill')
    .description('run one instance for each date of a range, and leave completed dates alone')
    .argument('<job>', "the job's name")
    .argument('[parameters...]', `${PAIRS} (default: as the job's schedule, for each date)`)
    .requiredOption('--from <date>', 'the first date')
    .requiredOption('--to <date>', 'the last date')
    .addOption(new Option('--every <step>', '(default: day)').choices(['day', 'weekday', 'week', 'month']))
    .option('--exclude <dates>', EXCLUDE, list)
    .option('--max-concurrent-runs <count>', 'how many dates may run at once (default: 1)', wholeNumber(1, 64))
    .option('--plan', 'show what each date would do, and run nothing')
    .action((job: string, pairs: string[], options: BackendOptions & BackfillRequest & { plan?: boolean }) =>
      withUnattended(options, async (backend) => {
        const { from, to, every, exclude, maxConcurrentRuns } = options;
        const { definition } = await backend.explorer.job(job);
        const parameters = { ...unshifted(likelyTemplates(definition)), ...valuesOf(pairs) };
        const request = { from, to, every, exclude, maxConcurrentRuns, parameters };
        if (options.plan) print(options, await backend.schedules.planBackfill(job, request), describeBackfillPlan);
        else await followBackfill(backend, await backend.schedules.backfill(job, request), options);
      }),
    );
}
