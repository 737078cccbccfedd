import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge.tsx';
import { Scroller, Td, Th } from '@/components/ui/table.tsx';
import type { Preview } from '@/engine/views/actions.ts';
import { cn } from '@/lib/cn.ts';
import { formatValue } from '@/lib/format.ts';
import { fieldsOf } from '@/lib/record-fields.ts';
import { recordName } from '@/lib/runs.ts';

type PreviewRecord = Preview['records'][number];

const OUTCOMES: Record<PreviewRecord['outcome'], { word: string; tone: Tone; means?: string }> = {
  written: { word: 'Would write', tone: 'good' },
  filtered: { word: 'Filtered', tone: 'neutral', means: 'A processor drops this record.' },
  grouped: { word: 'Grouped', tone: 'accent', means: 'It is written as part of its group.' },
  failed: { word: 'Fails', tone: 'bad' },
};

function cellsOf(item: unknown): Record<string, unknown> {
  return fieldsOf(item) ?? { value: item };
}

/** With `before`, the cells that differ from it stand out. */
function Cells({ item, before, columns }: { item: unknown; before?: unknown; columns: string[] }): ReactNode {
  return columns.map((column) => {
    const value = cellsOf(item)[column];
    const text = formatValue(value);
    const changed = before !== undefined && text !== '' && text !== formatValue(cellsOf(before)[column]);
    return (
      <Td key={column} className="py-1 font-mono text-xs">
        <span
          title={text}
          className={cn(
            '-mx-1 block w-fit max-w-64 overflow-clip rounded px-1 text-ellipsis whitespace-pre',
            changed && 'bg-accent-tint text-accent',
            value === null && 'italic',
          )}
        >
          {text}
        </span>
      </Td>
    );
  });
}

function RecordRows({ record, columns }: { record: PreviewRecord; columns: string[] }): ReactNode {
  const { before, after, error, content } = record;
  const { word, tone, means } = OUTCOMES[record.outcome];
  const outcome = (
    <Td className="pt-0 pb-1.5">
      <Badge tone={tone}>{word}</Badge>
    </Td>
  );
  return (
    <tbody className="border-t hover:bg-sunken">
      <tr className="text-muted">
        <Td className="pt-1.5 pb-1 text-xs whitespace-nowrap tabular-nums first-letter:uppercase">
          {recordName(record)}
        </Td>
        {before === null ? (
          <Td colSpan={columns.length} className="max-w-0 truncate py-1 font-mono text-xs">
            {content}
          </Td>
        ) : (
          <Cells item={before} columns={columns} />
        )}
      </tr>
      {[...after.entries()].map(([place, item]) => (
        <tr key={place}>
          {outcome}
          <Cells item={item} before={before} columns={columns} />
        </tr>
      ))}
      {after.length === 0 && (
        <tr>
          {outcome}
          <Td colSpan={columns.length} className={cn('pt-0 pb-1.5 text-xs', error ? 'text-bad' : 'text-muted')}>
            {error ?? means}
          </Td>
        </tr>
      )}
    </tbody>
  );
}

/** Each record as it was read, and under it what the writer would get. */
export function PreviewTable({ records }: { records: PreviewRecord[] }): ReactNode {
  const items = [...records.map(({ before }) => before), ...records.flatMap(({ after }) => after)].filter(
    (item) => item !== null,
  );
  const columns = [...new Set(items.flatMap((item) => Object.keys(cellsOf(item))))];
  return (
    <Scroller label="Records before and after processing" className="max-h-[70dvh]">
      <table className="w-full text-left">
        <thead className="sticky top-0 bg-sunken">
          <tr>
            <Th>Before, and after</Th>
            {columns.map((column) => (
              <Th key={column}>{column}</Th>
            ))}
          </tr>
        </thead>
        {records.map((record) => (
          <RecordRows key={record.number} record={record} columns={columns} />
        ))}
      </table>
    </Scroller>
  );
}
