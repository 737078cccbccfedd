import type { ReactNode } from 'react';
import { Field, Select } from '@/components/ui/form.tsx';
import type { Brand, ConnectionList } from '@/engine/views/connection.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';

const BRANDS = { postgres: 'PostgreSQL', mysql: 'MySQL', sqlite: 'SQLite' };

export interface Editing {
  texts: ParameterTexts;
  errors: Record<string, string>;
  onChange: (name: string, text: string) => void;
}

export interface ConnectionPickerProps extends Editing {
  side: 'from' | 'to';
  connections: ConnectionList['items'];
  /** The only kind of database that will do. */
  brand?: Brand;
  /** What came of connecting. */
  failure?: string | undefined;
}

export function ConnectionPicker(props: ConnectionPickerProps): ReactNode {
  const { side, connections, brand: only, failure, texts, errors, onChange } = props;
  return (
    <Field label="Connection" error={errors[side] ?? failure}>
      {(control) => (
        <Select {...control} value={texts[side] ?? ''} onChange={(event) => onChange(side, event.target.value)}>
          <option value="">Choose…</option>
          {connections.map(({ name, brand, readOnly }) => (
            <option key={name} value={name} disabled={(readOnly && side === 'to') || brand !== (only ?? brand)}>
              {name} ({BRANDS[brand]}
              {readOnly && ', read-only'})
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
