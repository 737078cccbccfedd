'use client';

import { Fingerprint, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ParameterField } from '@/engine/views/job.ts';
import { formatValue } from '@/lib/format.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { Badge } from '../ui/badge.tsx';
import { type ControlProps, Field, Input, Select, Textarea } from '../ui/form.tsx';
import { FileControl } from './file-control.tsx';

interface Schema {
  type?: string;
  format?: string;
  enum?: unknown[];
  title?: string;
  description?: string;
}

interface ParameterControlProps extends ControlProps {
  field: ParameterField;
  value: string;
  onChange: (text: string) => void;
}

function ParameterControl({ field, onChange, ...props }: ParameterControlProps): ReactNode {
  const schema: Schema = field.schema;
  const control = { ...props, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const options = schema.type === 'boolean' ? ['true', 'false'] : schema.enum?.map(formatValue);
  if (field.secret) return <Input {...control} type="password" autoComplete="new-password" />;
  if (field.file === 'input') return <FileControl {...props} name={field.name} onChange={onChange} />;
  if (options) {
    return (
      <Select {...control} className="sm:w-56">
        <option value="">{field.required ? 'Choose…' : 'Not given'}</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    );
  }
  if (schema.type === 'object' || schema.type === 'array')
    return <Textarea {...control} placeholder="JSON" spellCheck={false} className="font-mono text-xs" />;
  if (schema.type === 'integer' || schema.type === 'number')
    return <Input {...control} className="tabular-nums sm:w-56" />;
  if (schema.format === 'date') return <Input {...control} type="date" className="sm:w-56" />;
  return <Input {...control} placeholder={schema.format === 'date-time' ? '2030-01-31T09:00:00Z' : undefined} />;
}

export function ParameterMarks({ field }: { field: ParameterField }): ReactNode {
  return (
    <>
      {field.required && <span className="text-xs text-muted">required</span>}
      {field.identifying && (
        <Badge>
          <Fingerprint /> Identifies the instance
        </Badge>
      )}
      {field.secret && (
        <Badge>
          <Lock /> Secret
        </Badge>
      )}
    </>
  );
}

interface ParameterFieldsProps {
  fields: ParameterField[];
  texts: ParameterTexts;
  errors: Record<string, string> | undefined;
  onChange: (name: string, text: string) => void;
}

export function ParameterFields({ fields, texts, errors, onChange }: ParameterFieldsProps): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      {fields.map((field) => {
        const { title, description }: Schema = field.schema;
        return (
          <Field
            key={field.name}
            label={title ?? field.name}
            marks={<ParameterMarks field={field} />}
            hint={description}
            error={errors?.[field.name]}
          >
            {(control) => (
              <ParameterControl
                {...control}
                field={field}
                value={texts[field.name] ?? ''}
                onChange={(text) => onChange(field.name, text)}
              />
            )}
          </Field>
        );
      })}
    </div>
  );
}
