import { csvRowEncoder } from '../io/formats/csv/writer.ts';
import { ByteSink } from '../io/output/byte-sink.ts';
import type { SkippedQuery } from '../views/skipped.ts';
import type { JobExplorer } from './contracts.ts';

export type SkippedFilter = Pick<SkippedQuery, 'stepId' | 'groupId'>;

const COLUMNS = ['id', 'step', 'phase', 'source', 'number', 'line', 'key', 'message', 'content'] as const;

/** An execution's skipped records as CSV for a spreadsheet, a page at a time. It refuses before it gives any byte. */
export async function skippedCsv(
  explorer: JobExplorer,
  id: number,
  filter: SkippedFilter,
): Promise<AsyncIterable<Uint8Array>> {
  const query = { ...filter, limit: 200 };
  let page = await explorer.skipped(id, query);
  const writeRow = csvRowEncoder({ names: COLUMNS });

  return (async function* () {
    let sink = new ByteSink();
    // Without a byte order mark, Excel misreads UTF-8.
    sink.text('\uFEFF');
    writeRow(sink, [...COLUMNS, 'replayed_by']);
    for (;;) {
      for (const record of page.items)
        writeRow(sink, [...COLUMNS.map((name) => record[name]), record.replay?.executionId]);
      yield sink.view();
      if (!page.next) return;
      sink = new ByteSink();
      page = await explorer.skipped(id, { ...query, after: page.next });
    }
  })();
}
