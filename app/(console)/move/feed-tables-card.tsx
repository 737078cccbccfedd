import { useQuery } from '@tanstack/react-query';
import { ArrowRight, ArrowUp, Plus, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Field, Input } from '@/components/ui/form.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { Mapping } from '@/engine/views/connection.ts';
import { queries } from '@/lib/queries.ts';

/** A blank `to` is the source's name. */
export interface FeedTable {
  from: string;
  to: string;
}

/** The `tables` parameter. */
export function tablesText(tables: FeedTable[]): string {
  const entries = tables.map(({ from, to }) => (to && to !== from ? `${from} as ${to}` : from));
  return entries.length > 0 ? JSON.stringify(entries) : '';
}

interface FeedTablesProps {
  connection: string;
  tables: FeedTable[];
  mapping: Mapping | undefined;
  error: string | undefined;
  onChange: (tables: FeedTable[]) => void;
}

function AddTable({ connection, tables, error, onChange }: Omit<FeedTablesProps, 'mapping'>): ReactNode {
  const [list, [typed, setTyped]] = [useId(), useState('')];
  const known = useQuery(queries.tables(connection));
  const isChosen = (name: string): boolean => tables.some(({ from }) => from === name);
  return (
    <form
      className="p-4"
      onSubmit={(event) => {
        event.preventDefault();
        const name = typed.trim();
        if (name && !isChosen(name)) onChange([...tables, { from: name, to: name }]);
        setTyped('');
      }}
    >
      <Field label="Add a table" hint="Its name, or schema.name" error={error ?? known.error?.message}>
        {(control) => (
          <div className="flex max-w-md gap-2">
            <Input {...control} list={list} value={typed} onChange={(event) => setTyped(event.target.value)} />
            <Button type="submit">
              <Plus /> Add
            </Button>
          </div>
        )}
      </Field>
      <datalist id={list}>
        {known.data?.items.map((name) => !isChosen(name) && <option key={name} value={name} />)}
      </datalist>
    </form>
  );
}

export function FeedTablesCard({ mapping, ...choosing }: FeedTablesProps): ReactNode {
  const { tables, onChange } = choosing;
  const head = ['Source', 'Target', 'Warnings', 'Actions'].map((title) => (
    <Th key={title} numeric={title === 'Actions'}>
      {title}
    </Th>
  ));
  const rowOf = (table: FeedTable, index: number): ReactNode => {
    const { from, to } = table;
    const others = tables.toSpliced(index, 1);
    const columns = mapping?.columns.filter((column) => column.table === from) ?? [];
    return (
      <Row key={from} className="*:py-1.5">
        <Td className="font-medium">{from}</Td>
        <Td className="max-sm:flex-[1_1_10rem]">
          <div className="flex items-center gap-2.5">
            <ArrowRight className="size-3.5 text-muted" />
            <Input
              aria-label={`Target of ${from}`}
              value={to}
              placeholder={from}
              onChange={(event) => onChange(tables.with(index, { from, to: event.target.value }))}
              className="sm:w-56"
            />
          </div>
        </Td>
        <Td className="w-full min-w-56 text-xs sm:w-2/5">
          {columns.flatMap(({ source, warnings }) =>
            warnings.map((warning) => (
              <p key={source + warning} className="flex gap-1.5 text-warn">
                <TriangleAlert className="mt-px size-3.5" /> {source}: {warning}
              </p>
            )),
          )}
        </Td>
        <Td className="max-sm:w-full">
          <div className="flex justify-end gap-1.5">
            {index > 0 && (
              <Button
                size="sm"
                variant="ghost"
                aria-label={`Copy ${from} earlier`}
                onClick={() => onChange(others.toSpliced(index - 1, 0, table))}
              >
                <ArrowUp /> Earlier
              </Button>
            )}
            <Button size="sm" variant="ghost" aria-label={`Remove ${from}`} onClick={() => onChange(others)}>
              <X /> Remove
            </Button>
          </div>
        </Td>
      </Row>
    );
  };
  return (
    <Card title="Tables" hint="Copied in this order, so put parents before children">
      {tables.length > 0 && (
        <div className="border-b">
          <Table label="Tables" head={head} className="max-sm:stacked">
            {tables.map(rowOf)}
          </Table>
        </div>
      )}
      <AddTable {...choosing} />
    </Card>
  );
}
