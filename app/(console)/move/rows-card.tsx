import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { Preview } from '@/engine/views/actions.ts';
import { formatValue, plural } from '@/lib/format.ts';

/** The first rows, as the target would get them. */
export function RowsCard({
  preview: { records, mapping },
  isStale,
}: {
  preview: Preview;
  isStale: boolean;
}): ReactNode {
  const names = [...new Set(mapping?.columns.flatMap(({ target }) => target ?? []))];
  const hint =
    records.length > 0
      ? `The first ${plural(records.length, 'row')}. Nothing was written.`
      : 'The source has no such rows.';
  return (
    <Card title="Preview" hint={isStale ? 'Reading…' : hint}>
      <Table label="Preview" head={names.map((name) => <Th key={name}>{name}</Th>)}>
        {records.map(({ number, key, line, after: [row], error }) => (
          <Row key={number} className="font-mono text-xs *:py-1.5">
            {error ? (
              <Td colSpan={names.length} className="bg-bad-tint font-sans text-bad">
                <b className="font-medium">Refused, {key ?? `line ${line}`}:</b> {error}
              </Td>
            ) : (
              names.map((name) => {
                const value = Object(row)[name] ?? null;
                return (
                  <Td key={name} className="max-w-64 truncate">
                    {value === null ? <span className="text-muted italic">null</span> : show(value)}
                  </Td>
                );
              })
            )}
          </Row>
        ))}
      </Table>
    </Card>
  );
}

function show(value: unknown): string {
  const { type, data } = Object(value);
  return type === 'Buffer' && Array.isArray(data) ? plural(data.length, 'byte') : formatValue(value);
}
