import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import type { Page, PageQuery } from '../../views/common.ts';
import { Refusal } from '../../views/refusal.ts';
import type { SkipGroup, SkippedRecord } from '../../views/skipped.ts';
import { id, ids, wholeNumber } from '../arguments.ts';
import { type BackendOptions, backendCommand, print, withBackend } from '../backend.ts';
import { type FollowOptions, follow, followCommand } from '../follow.ts';
import { moreHint, oneLine, paragraphs, table } from '../text/format.ts';

function describeSkipped(groups: SkipGroup[], { items, next }: Page<SkippedRecord>): string {
  if (items.length === 0) return 'No skipped records.';
  return paragraphs(
    table(
      ['Group', 'Step', 'Phase', 'Records', 'Replayed', 'Cause'],
      groups.map((group) => [
        String(group.id),
        oneLine(group.step),
        group.phase,
        group.count,
        group.replayedCount,
        oneLine(group.cause),
      ]),
    ),
    table(
      ['Record', 'Group', 'Line or key', 'Error', 'Content'],
      items.map((record) => [
        String(record.id),
        String(record.groupId),
        oneLine(String(record.line ?? record.key ?? record.number), 30),
        // Or a long path would leave no room for the cause.
        oneLine(record.message.replace(`${record.source}, `, ''), 100),
        oneLine(record.content, 120),
      ]),
    ),
    moreHint(next),
  );
}

function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid-request', `The record is not JSON: ${(error as Error).message}`);
  }
}

export function addSkippedCommands(program: Command): void {
  backendCommand(program, 'skipped')
    .description('list the records that an execution skipped, and their causes')
    .argument('<id>', "the execution's id", id)
    .option('--group <id>', 'only those of one cause', id)
    .addOption(new Option('--csv', 'print all of them as CSV').conflicts(['json', 'limit', 'after']))
    .option('--limit <count>', 'how many (default: 50)', wholeNumber(1, 200))
    .option('--after <next>', 'go on where the last page ended')
    .action((id: number, options: BackendOptions & PageQuery & { group?: number; csv?: boolean }) =>
      withBackend(options, async ({ explorer }) => {
        const { group: groupId, limit, after } = options;
        if (options.csv) {
          const { skippedCsv } = await import('../../operate/skipped-csv.ts');
          return pipeline(await skippedCsv(explorer, id, { groupId }), process.stdout).catch((error) => {
            if (error.code !== 'EPIPE') throw error;
          });
        }
        const [groups, page] = await Promise.all([
          explorer.skipGroups(id),
          explorer.skipped(id, { groupId, limit, after }),
        ]);
        print(options, page, () => describeSkipped(groups.items, page));
      }),
    );

  backendCommand(program, 'correct')
    .description('correct a skipped record, for a replay')
    .argument('<id>', "the execution's id", id)
    .argument('<record>', "the skipped record's id", id)
    .argument('<json>', 'its new `record`; `skipped --json` shows the present one')
    .action((id: number, recordId: number, json: string, options: BackendOptions) =>
      withBackend(options, async ({ operator }) => {
        const record = await operator.correctSkipped(id, recordId, parseRecord(json));
        print(options, record, () => `Corrected. Replay it with: batchyard replay ${id} ${recordId}`);
      }),
    );

  followCommand(program, 'replay')
    .description('feed skipped records through their step again, once only')
    .argument('<id>', "the execution's id", id)
    .argument('[records...]', "the skipped records' ids", ids)
    .option('--group <id>', 'all records of one cause that have not been replayed', id)
    .action((id: number, ids: number[], options: FollowOptions & { group?: number }) => {
      if (ids.length > 0 === Boolean(options.group)) {
        throw new Refusal('invalid-request', `Give records' ids, or --group. \`batchyard skipped ${id}\` lists both.`);
      }
      const request = options.group ? { groupId: options.group } : { ids };
      return follow(options, ({ operator }) => operator.replay(id, request));
    });
}
