import type { ReactNode } from 'react';
import { OutcomesChart } from '@/components/charts/lazy.tsx';
import { STATUSES, toneOf } from '@/components/runs/status.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Stat } from '@/components/ui/facts.tsx';
import { Swatch } from '@/components/ui/meter.tsx';
import { Segmented } from '@/components/ui/segmented.tsx';
import type { Overview } from '@/engine/views/overview.ts';
import { formatCount } from '@/lib/format.ts';
import { bucketOutcomes } from '@/lib/outcomes.ts';
import { sum } from '@/lib/runs.ts';
import { useNow } from '@/lib/use-now.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';

const RANGES = [
  { id: 'hour', label: '24 hours' },
  { id: 'day', label: '14 days' },
];
const ENDINGS = [
  ['COMPLETED', 'completed'],
  ['STOPPED', 'stopped'],
  ['FAILED', 'failed'],
] as const;

export function Outcomes({ outcomes }: { outcomes: Overview['outcomes'] }): ReactNode {
  const unit = useUrlValue('by') === 'day' ? 'day' : 'hour';
  const buckets = bucketOutcomes(outcomes, unit, useNow(60_000));
  return (
    <Card
      title="Outcomes"
      actions={<Segmented label="Period" options={RANGES} value={unit} onChange={(by) => changeUrl({ by })} />}
    >
      <dl className="grid grid-cols-3 px-4 pt-3.5">
        {ENDINGS.map(([status, key]) => (
          <Stat
            key={status}
            label={
              <>
                <Swatch colour={toneOf(status).solid} /> {STATUSES[status].word}
              </>
            }
          >
            {formatCount(sum(buckets, (bucket) => bucket[key]))}
          </Stat>
        ))}
      </dl>
      <div className="h-40 p-2">
        <OutcomesChart buckets={buckets} />
      </div>
    </Card>
  );
}
