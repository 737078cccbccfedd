import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NeedsRole } from '@/components/access/caller.tsx';
import { STEP_KINDS } from '@/components/flow/step-kind.ts';
import { GuaranteeBadge, ProvisionalBadge } from '@/components/runs/guarantee.tsx';
import { IfRecorded } from '@/components/sources/not-recorded.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Card } from '@/components/ui/card.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import { Loaded, Skeleton } from '@/components/ui/states.tsx';
import { Tabs } from '@/components/ui/tabs.tsx';
import type { ExecutionDetail, StepDetail } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { formatCount } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { source } from '@/lib/source.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { Logs } from './logs.tsx';
import { SkippedRecords } from './skipped/skipped-records.tsx';
import { StepSummary } from './step-summary.tsx';

function SavedData({ step }: { step: StepDetail }): ReactNode {
  const parts = [
    { title: 'The job’s context', hint: 'What its steps pass on, as of this step’s last commit', value: step.context },
    { title: 'The step’s state', hint: 'What it keeps from one attempt to the next', value: step.state },
    {
      title: 'The reader’s position',
      hint: step.status !== 'COMPLETED' && step.resumesAt && `Reading resumes at ${step.resumesAt}`,
      value: step.position,
    },
  ];
  return (
    <div className="flex flex-col gap-4 p-4">
      {parts.slice(0, source ? 2 : undefined).map(({ title, hint, value }) => {
        const text = JSON.stringify(value ?? {}, null, 2);
        return (
          <div key={title}>
            <h3 className="mb-1.5 font-medium">
              {title} <span className="ml-1 text-xs font-normal text-muted">{hint}</span>
            </h3>
            {text === '{}' ? (
              <p className="text-muted">Nothing is saved.</p>
            ) : (
              <CodeBlock text={text} label={title.toLowerCase()} />
            )}
          </div>
        );
      })}
    </div>
  );
}

function SelectedStep({ execution, stepId }: { execution: ExecutionDetail; stepId: number }): ReactNode {
  const tab = useUrlValue('tab');
  return (
    <Loaded query={useQuery(queries.step(execution.id, stepId))} placeholder={<Skeleton className="h-96" />}>
      {(detail) => {
        // The two are polled apart, and one page must not show two figures for one thing.
        const step = { ...detail, ...execution.steps.find(({ id }) => id === stepId) };
        const skipped = skipCount(step);
        const tabs = [
          {
            id: 'summary',
            label: step.kind === 'chunk' ? 'Throughput' : 'Summary',
            content: <StepSummary execution={execution} step={step} />,
          },
          {
            id: 'skipped',
            label: 'Skipped',
            badge: skipped > 0 && <Badge tone="warn">{formatCount(skipped)}</Badge>,
            content: (
              <NeedsRole least="operator" what="Skipped records are">
                <IfRecorded what="skipped">
                  <SkippedRecords execution={execution} step={step} />
                </IfRecorded>
              </NeedsRole>
            ),
          },
          {
            id: 'logs',
            label: 'Logs',
            content: (
              <NeedsRole least="operator" what="Logs are">
                <IfRecorded what="logs">
                  <Logs execution={execution} stepId={step.id} />
                </IfRecorded>
              </NeedsRole>
            ),
          },
          {
            id: 'context',
            label: 'Context',
            content: (
              <NeedsRole least="operator" what="Saved data is">
                <SavedData step={step} />
              </NeedsRole>
            ),
          },
        ];
        return (
          <Card
            title={`Step ${step.name}`}
            hint={STEP_KINDS[step.kind].word}
            actions={
              <>
                {step.provisional && <ProvisionalBadge />}
                <GuaranteeBadge guarantee={step.guarantee} />
              </>
            }
          >
            {/* Choosing a tab also pins the step, so that it stays when the run moves on. */}
            <Tabs
              label="About this step"
              tabs={tabs.filter(({ id }) => id !== 'skipped' || step.kind === 'chunk')}
              value={tab}
              onChange={(tab) => changeUrl({ tab, step: stepId })}
            />
          </Card>
        );
      }}
    </Loaded>
  );
}

export function StepPanel({
  execution,
  stepId,
}: {
  execution: ExecutionDetail;
  stepId: number | undefined;
}): ReactNode {
  if (stepId) return <SelectedStep execution={execution} stepId={stepId} />;
  return (
    <Card title="Logs">
      <NeedsRole least="operator" what="Logs are">
        <IfRecorded what="logs">
          <Logs execution={execution} />
        </IfRecorded>
      </NeedsRole>
    </Card>
  );
}
