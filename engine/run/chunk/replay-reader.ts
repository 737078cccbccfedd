import { errorKind } from '../../define/error-kind.ts';
import type { Origin, Reader, Reject } from '../../define/reader.ts';
import { load } from '../../define/saved.ts';
import type { JobRun } from '../job-run.ts';

/** Feeds a replay's reserved records in, in place of the step's input. Its position is the last record's id. */
export function replayReader(original: Reader<unknown>, { environment, assignment }: JobRun): Reader<unknown, number> {
  let afterId = 0;
  return {
    open: (position) => {
      afterId = position ?? 0;
    },
    read: async (limit) => {
      const records = await environment.journal.replayRecords(assignment.executionId, afterId, limit);
      const [items, origins, rejects]: [unknown[], Origin[], Reject[]] = [[], [], []];
      for (const { source, line, key, content, record } of records) {
        const origin = {
          source,
          content,
          record: load(record),
          ...(line !== null && { line }),
          ...(key !== null && { key }),
        };
        try {
          items.push(original.revive ? await original.revive(load(record)) : load(record));
          origins.push(origin);
        } catch (error) {
          if (errorKind(error) === 'fatal') throw error;
          rejects.push({ index: items.length, origin, error });
        }
      }
      afterId = records.at(-1)?.id ?? afterId;
      return records.length === 0
        ? null
        : { items, rejects, position: afterId, origin: (index) => origins[index] as Origin };
    },
    close: () => original.close?.(),
  };
}
