import { ArrowRight, KeyRound, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Checkbox, Input } from '@/components/ui/form.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { Mapping } from '@/engine/views/connection.ts';

export type Columns = Mapping['columns'];

/** The `columns` parameter. A name that is being typed, and is still blank, stays the source's. */
export function columnsText(columns: Columns): string {
  const chosen = columns.filter(({ target }) => target !== null);
  return JSON.stringify(
    chosen.map(({ source, target }) => (target && target !== source ? `${source} as ${target}` : source)),
  );
}

interface ColumnsCardProps {
  /** As the operator has edited them. */
  columns: Columns;
  /** The server's last word on them. */
  mapping: Mapping | undefined;
  toTable: boolean;
  onChange: (columns: Columns) => void;
}

export function ColumnsCard({ columns, mapping, toTable, onChange }: ColumnsCardProps): ReactNode {
  const list = useId();
  const set = (source: string, target: string | null): void =>
    onChange(columns.map((column) => (column.source === source ? { ...column, target } : column)));
  const head = (
    <>
      <Th colSpan={2}>Source</Th>
      <Th colSpan={toTable ? 2 : 1}>Target</Th>
      {toTable && <Th className="w-2/5">Warnings</Th>}
    </>
  );
  return (
    <Card title="Columns" hint={`${columns.filter(({ target }) => target !== null).length} of ${columns.length}`}>
      <Table label="Columns" head={head} className="max-sm:stacked">
        {columns.map(({ source, sourceType, target }) => {
          const checked = mapping?.columns.find((column) => column.source === source && column.target !== null);
          const known = target === null ? undefined : checked;
          return (
            <Row key={source} className="*:py-1.5">
              <Td className="max-sm:min-w-44">
                <div className="flex items-center gap-2.5 font-medium whitespace-nowrap">
                  <Checkbox
                    aria-label={`Take ${source}`}
                    checked={target !== null}
                    onChange={(event) => set(source, event.target.checked ? source : null)}
                  />
                  {source}
                  {mapping?.key.includes(source) && (
                    <Badge>
                      <KeyRound /> Key
                    </Badge>
                  )}
                </div>
              </Td>
              <Td className="font-mono text-xs text-muted max-sm:flex-1">{sourceType}</Td>
              <Td>
                <div className="flex h-8 items-center gap-2.5">
                  <ArrowRight className="size-3.5 text-muted" />
                  {target === null ? (
                    <span className="text-muted">Left out</span>
                  ) : (
                    <Input
                      aria-label={`Target of ${source}`}
                      aria-invalid={toTable && known?.targetType === null}
                      list={list}
                      value={target}
                      placeholder={source}
                      onChange={(event) => set(source, event.target.value)}
                      className="w-38 sm:w-44"
                    />
                  )}
                </div>
              </Td>
              {toTable && <Td className="font-mono text-xs text-muted max-sm:flex-1">{known?.targetType}</Td>}
              {toTable && (
                <Td className="min-w-56 text-xs max-sm:w-full">
                  {known?.targetType === null && <p className="font-medium text-bad">The table has no such column.</p>}
                  {known?.warnings.map((warning) => (
                    <p key={warning} className="flex gap-1.5 text-warn">
                      <TriangleAlert className="mt-px size-3.5" /> {warning}
                    </p>
                  ))}
                </Td>
              )}
            </Row>
          );
        })}
      </Table>
      <datalist id={list}>
        {mapping?.targetColumns?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Card>
  );
}
