import type { UseMutationResult } from '@tanstack/react-query';
import { FileQuestionMark } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { ActionError } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Select } from '@/components/ui/form.tsx';
import { LoadingRows } from '@/components/ui/states.tsx';
import type { Preview } from '@/engine/views/actions.ts';
import { plural } from '@/lib/format.ts';
import { PreviewTable } from './preview-table.tsx';

interface PreviewCardProps {
  preview: UseMutationResult<Preview, Error, string | undefined>;
  steps: string[];
}

export function PreviewCard({
  preview: { data, error, isPending, variables, mutate },
  steps,
}: PreviewCardProps): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (data) top.current?.scrollIntoView({ behavior: 'smooth', block: 'nearest' });
  }, [data]);
  const choice = steps.length > 1 && (
    <Select
      aria-label="Step to preview"
      value={data?.step ?? variables}
      onChange={(event) => mutate(event.target.value)}
    >
      {steps.map((step) => (
        <option key={step}>{step}</option>
      ))}
    </Select>
  );
  return (
    <div ref={top} className="scroll-m-4">
      <Card
        title="Preview"
        hint={data && `The first ${plural(data.records.length, 'record')} of ${data.step}. Nothing was written.`}
        actions={choice}
      >
        {isPending && <LoadingRows />}
        {error && (
          <div className="p-4">
            <ActionError error={error} />
          </div>
        )}
        {data?.records.length === 0 && <EmptyState icon={FileQuestionMark} title="The input has no records" />}
        {data && data.records.length > 0 && <PreviewTable records={data.records} />}
      </Card>
    </div>
  );
}
