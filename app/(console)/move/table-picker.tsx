import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Field, Input } from '@/components/ui/form.tsx';
import { queries } from '@/lib/queries.ts';
import { ConnectionPicker, type ConnectionPickerProps } from './connection-picker.tsx';

export function TablePicker({ isNew, ...picking }: ConnectionPickerProps & { isNew?: boolean }): ReactNode {
  const { side, texts, errors, onChange } = picking;
  const [list, table, connection] = [useId(), `${side}Table`, texts[side] ?? ''];
  const tables = useQuery({ ...queries.tables(connection), enabled: connection !== '' });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <ConnectionPicker {...picking} failure={tables.error?.message} />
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
