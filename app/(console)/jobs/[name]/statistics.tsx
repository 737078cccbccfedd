import type { ReactNode } from 'react';
import { TrendChart } from '@/components/charts/lazy.tsx';
import { Card } from '@/components/ui/card.tsx';
import { CountCell, Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { JobHistory, RunMark } from '@/engine/views/job.ts';
import { formatCompact, formatCount, formatDuration, formatRate } from '@/lib/format.ts';

export function Trends({ runs }: { runs: RunMark[] }): ReactNode {
  const oldestFirst = runs.toReversed();
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <Card title="Duration">
        <div className="h-44 p-3">
          <TrendChart runs={oldestFirst} label="Duration" measure="durationMs" format={formatDuration} />
        </div>
      </Card>
      <Card title="Volume" hint="Records read by the largest step">
        <div className="h-44 p-3">
          <TrendChart runs={oldestFirst} label="Records read" measure="readCount" format={formatCompact} />
        </div>
      </Card>
    </div>
  );
}

type StepFigures = JobHistory['steps'][number];

function SpreadCell({
  spread,
  format,
}: {
  spread: StepFigures['durationMs'];
  format: (value: number) => string;
}): ReactNode {
  if (!spread?.max)
    return (
      <Td numeric className="text-muted">
        –
      </Td>
    );
  return (
    <Td numeric>
      {format(spread.median)}
      {format(spread.min) !== format(spread.max) && (
        <p className="text-xs text-muted">
          {format(spread.min)} to {format(spread.max)}
        </p>
      )}
    </Td>
  );
}

export function StepStatistics({ steps }: { steps: StepFigures[] }): ReactNode {
  if (steps.length === 0) return null;
  const head = (
    <>
      <Th>Step</Th>
      {['Runs', 'Failures', 'Duration', 'Read', 'Written', 'Skipped', 'Rate'].map((name) => (
        <Th key={name} numeric>
          {name}
        </Th>
      ))}
    </>
  );
  return (
    <Card title="Step statistics" hint="The median, and the range">
      <Table label="Step statistics" head={head} className="max-sm:[&_tr>:nth-child(n+5)]:hidden">
        {steps.map((step) => (
          <Row key={step.name}>
            <Td className="font-medium whitespace-nowrap">{step.name}</Td>
            <CountCell value={step.runs} />
            <Td numeric className={step.failures > 0 ? 'font-medium text-bad' : 'text-muted'}>
              {formatCount(step.failures)}
            </Td>
            <SpreadCell spread={step.durationMs} format={formatDuration} />
            <SpreadCell spread={step.readCount} format={formatCount} />
            <SpreadCell spread={step.writeCount} format={formatCount} />
            <SpreadCell spread={step.skipCount} format={formatCount} />
            <SpreadCell spread={step.recordsPerSecond} format={formatRate} />
          </Row>
        ))}
      </Table>
    </Card>
  );
}
