import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProvisionalBadge } from '@/components/runs/guarantee.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Card } from '@/components/ui/card.tsx';
import { SplitBar } from '@/components/ui/meter.tsx';
import type { ExecutionDetail, Reconciliation as Tally } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { source } from '@/lib/source.ts';

function Verdict({ provisional, complete, balanced }: Tally): ReactNode {
  if (provisional) return <ProvisionalBadge />;
  if (!complete) return <Badge>So far</Badge>;
  return (
    balanced && (
      <Badge tone="good">
        <Check /> Adds up
      </Badge>
    )
  );
}

function StepTally(tally: Tally): ReactNode {
  const { step, attempts, readCount, readSkipCount, writeCount, filterCount, balanced, replayedCount } = tally;
  const parts = [
    { label: tally.unpublished ? 'Written, not published' : 'Written', value: writeCount, colour: 'bg-good-solid' },
    { label: 'Filtered', value: filterCount, colour: 'bg-line-strong' },
    { label: 'Skipped', value: skipCount(tally), colour: 'bg-warn-solid' },
  ];
  return (
    <div className="flex flex-col gap-2 px-4 py-3">
      <div className="flex items-start justify-between gap-2">
        <h3 className="wrap-anywhere">
          <span className="font-medium">{step}</span>{' '}
          <span className="text-muted tabular-nums">
            took in {formatCount(readCount + readSkipCount)}
            {attempts > 1 && ` over ${attempts} attempts`}
          </span>
        </h3>
        <Verdict {...tally} />
      </div>
      <SplitBar listed parts={parts.map((part) => ({ ...part, text: formatCount(part.value) }))} />
      {replayedCount > 0 && (
        <p className="text-xs text-muted">{plural(replayedCount, 'skipped record')} went to a replay.</p>
      )}
      {!balanced && (
        <p className="text-xs text-muted">
          These do not sum to the input, as happens when{' '}
          {source
            ? 'Spring Batch counts the reads of a chunk that rolled back'
            : 'a step groups or expands its records'}
          .
        </p>
      )}
    </div>
  );
}

export function Reconciliation({ execution }: { execution: ExecutionDetail }): ReactNode {
  if (execution.reconciliation.length === 0) return null;
  return (
    <Card title="Where the records went">
      <div className="divide-y">
        {execution.reconciliation.map((tally) => (
          <StepTally key={tally.step} {...tally} />
        ))}
      </div>
    </Card>
  );
}
