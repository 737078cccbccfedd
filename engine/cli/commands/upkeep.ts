import { type Command, InvalidArgumentError } from 'commander';
import type { Alert, Receiver } from '../../views/alert.ts';
import type { Page } from '../../views/common.ts';
import { RETAINED } from '../../views/retained.ts';
import type { Limit, PruneReport, Retained } from '../../views/retention.ts';
import { type BackendOptions, backendCommand, print, withUnattended } from '../backend.ts';
import { count, localTime, moreHint, oneLine, paragraphs, table } from '../text/format.ts';

function limit(text: string, earlier: Limit = {}): Limit {
  const [, number, days] = /^(\d+)(d)?$/.exec(text) ?? [];
  if (number) return { ...earlier, [days ? 'days' : 'keep']: Number(number) };
  throw new InvalidArgumentError('It must be an age such as 30d, or a count such as 100.');
}

function describeAlerts({ items, next }: Page<Alert>): string {
  if (items.length === 0) return 'There are no alerts.';
  const sent = ({ deliveries }: Alert): string =>
    deliveries.map(({ receiver, state }) => `${receiver} ${state}`).join(', ');
  const rows = items.map((alert) => [localTime(alert.at), alert.kind, alert.job, oneLine(alert.message), sent(alert)]);
  return paragraphs(table(['AT', 'KIND', 'JOB', 'MESSAGE', 'DELIVERY'], rows), moreHint(next));
}

function describeReceivers({ items }: Page<Receiver>): string {
  if (items.length === 0) return 'The config file names no receivers.';
  const rows = items.map(({ name, type, to, pending, last }) => [name, type, to, pending, oneLine(last?.answer ?? '')]);
  return table(['NAME', 'TYPE', 'TO', 'PENDING', 'LAST ANSWER'], rows);
}

function describeReport({ plan, removed }: PruneReport): string {
  const parts = Object.entries(removed).map(
    ([kind, number]) => `${count(number)} ${RETAINED[kind as Retained].unit}${number === 1 ? '' : 's'}`,
  );
  return `${plan ? 'Would remove' : 'Removed'} ${parts.join(', ')}.`;
}

export function addUpkeepCommands(program: Command): void {
  const alerts = program.command('alerts').description('list alerts, and test their receivers');

  backendCommand(alerts, 'list')
    .description('list alerts, newest first')
    .option('--job <name>', 'of this job')
    .option('--after <next>', 'go on where the last page ended')
    .action((options: BackendOptions & { job?: string; after?: string }) =>
      withUnattended(options, async (it) =>
        print(options, await it.alerts.list({ job: options.job, after: options.after }), describeAlerts),
      ),
    );

  backendCommand(alerts, 'receivers')
    .description('list the receivers that the config file names')
    .action((options: BackendOptions) =>
      withUnattended(options, async (it) => print(options, await it.alerts.receivers(), describeReceivers)),
    );

  backendCommand(alerts, 'test')
    .description('send a test message, and show the answer')
    .argument('<receiver>', "the receiver's name")
    .action((name: string, options: BackendOptions) =>
      withUnattended(options, async (it) => {
        const reply = await it.alerts.test(name);
        print(options, reply, ({ ok, answer }) => `${ok ? 'Sent' : 'Not sent'}: ${oneLine(answer, 300)}`);
        process.exitCode = reply.ok ? 0 : 1;
      }),
    );

  const prune = backendCommand(program, 'prune')
    .description("remove old history, by the rules given here or else by the config file's")
    .option('--plan', 'only count what would be removed');
  for (const [kind, { label, byCount }] of Object.entries(RETAINED)) {
    prune.option(
      `--${kind} <limit>`,
      `keep ${label.toLowerCase()} for an age such as 30d${byCount ? ', or a count' : ''}`,
      limit,
    );
  }
  prune.action((options: BackendOptions & Partial<Record<Retained, Limit>> & { plan?: boolean }) =>
    withUnattended(options, async ({ retention }) => {
      const given = Object.entries(options).filter(([name]) => name in RETAINED);
      const rules = given.length > 0 ? Object.fromEntries(given) : undefined;
      print(options, await retention.prune({ rules, plan: Boolean(options.plan) }), describeReport);
    }),
  );
}
