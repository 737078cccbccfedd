'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { refusalIn } from '@/lib/client.ts';
import { changedTexts, initialTexts, type ParameterTexts } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { ParameterFields } from './parameter-fields.tsx';

interface ChangedParametersProps {
  execution: Execution;
  open: boolean;
  error: Error | null;
  onChange: (changed: ParameterTexts) => void;
}

/** The parameters that a new attempt may change: those that do not identify the instance. */
export function ChangedParameters({ execution, open, error, onChange }: ChangedParametersProps): ReactNode {
  const fields =
    useQuery(queries.job(execution.job)).data?.definition?.parameters.filter((field) => !field.identifying) ?? [];
  const [edits, setEdits] = useState<ParameterTexts>({});
  if (fields.length === 0) return null;
  const before = initialTexts(fields, execution.parameters);
  const errors = refusalIn(error)?.fields;

  function edit(name: string, text: string): void {
    const next = { ...edits, [name]: text };
    setEdits(next);
    onChange(changedTexts(next, before));
  }

  const summary = fields.some((field) => field.file === 'input')
    ? 'Use a mended file, or change other parameters'
    : 'Change parameters';
  return (
    <Disclosure summary={summary} open={open || Boolean(errors)}>
      <ParameterFields fields={fields} texts={{ ...before, ...edits }} errors={errors} onChange={edit} />
    </Disclosure>
  );
}
