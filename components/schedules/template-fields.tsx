import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ParameterValues } from '@/engine/views/common.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import { formatValue } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { Code } from '../ui/code.tsx';
import { Field, Input, Select } from '../ui/form.tsx';

export function useReadyJobs(): JobDescription[] {
  return useQuery(queries.jobs()).data?.items.flatMap(({ definition }) => definition ?? []) ?? [];
}

/** The refusal's message for a field, or for one of its elements. */
export function errorOf(errors: Record<string, string>, field: string): string | undefined {
  return Object.entries(errors).find(([name]) => name === field || name.startsWith(`${field}.`))?.[1];
}

export function JobField({
  jobs,
  value,
  onChange,
}: {
  jobs: JobDescription[];
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  return (
    <Field label="Job">
      {(control) => (
        <Select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
          {jobs.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
    </Field>
  );
}

export const datesIn = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function ExcludedField({
  value,
  onChange,
  error,
}: {
  value: string;
  onChange: (text: string) => void;
  error?: string;
}): ReactNode {
  return (
    <Field label="Excluded dates" error={error}>
      {(control) => (
        <Input
          {...control}
          placeholder="2027-04-02, 12-25"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface TemplateFieldsProps {
  job: JobDescription | undefined;
  values: ParameterValues;
  errors: Record<string, string>;
  onChange: (values: ParameterValues) => void;
}

/** Plain text for every parameter, since any may hold a placeholder. */
export function TemplateFields({ job, values, errors, onChange }: TemplateFieldsProps): ReactNode {
  if (!job?.parameters.length) return null;
  return (
    <div className="flex flex-col gap-2">
      <div className="grid gap-3 sm:grid-cols-2">
        {job.parameters.map(({ name, secret, required, schema }) => (
          <Field key={name} label={name} error={errors[`parameters.${name}`] ?? errors[name]}>
            {(control) => (
              <Input
                {...control}
                type={secret ? 'password' : 'text'}
                autoComplete={secret ? 'new-password' : 'off'}
                className="font-mono text-xs"
                placeholder={required ? undefined : formatValue(schema.default) || 'Optional'}
                value={formatValue(values[name])}
                onChange={(event) => onChange({ ...values, [name]: event.target.value || undefined })}
              />
            )}
          </Field>
        ))}
      </div>
      <p className="text-xs/5 text-muted">
        A parameter may hold <Code>{'{{date}}'}</Code>, <Code>{'{{date - 1 day}}'}</Code>, <Code>{'{{month}}'}</Code>,{' '}
        <Code>{'{{time}}'}</Code> or <Code>{'{{date | yyyyMMdd}}'}</Code>.
      </p>
    </div>
  );
}
