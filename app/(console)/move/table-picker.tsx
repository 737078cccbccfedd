import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Field, Input, Select } from '@/components/ui/form.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';

const BRANDS = { postgres: 'PostgreSQL', mysql: 'MySQL', sqlite: 'SQLite' };

export interface Editing {
  texts: ParameterTexts;
  errors: Record<string, string>;
  onChange: (name: string, text: string) => void;
}

interface TablePickerProps extends Editing {
  side: 'from' | 'to';
  connections: ConnectionList['items'];
  isNew?: boolean;
}

export function TablePicker({ side, connections, isNew, texts, errors, onChange }: TablePickerProps): ReactNode {
  const [list, table, connection] = [useId(), `${side}Table`, texts[side] ?? ''];
  const tables = useQuery({ ...queries.tables(connection), enabled: connection !== '' });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Connection" error={errors[side] ?? tables.error?.message}>
        {(control) => (
          <Select {...control} value={connection} onChange={(event) => onChange(side, event.target.value)}>
            <option value="">Choose…</option>
            {connections.map(({ name, brand, readOnly }) => (
              <option key={name} value={name} disabled={readOnly && side === 'to'}>
                {name} ({BRANDS[brand]}
                {readOnly && ', read-only'})
              </option>
            ))}
          </Select>
        )}
      </Field>
      <Field label="Table" marks={isNew && <Badge tone="accent">New</Badge>} error={errors[table]}>
        {(control) => (
          <Input
            {...control}
            list={list}
            value={texts[table] ?? ''}
            onChange={(event) => onChange(table, event.target.value)}
          />
        )}
      </Field>
      <datalist id={list}>
        {tables.data?.items.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
