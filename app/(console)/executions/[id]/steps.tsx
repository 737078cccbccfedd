import type { ReactNode } from 'react';
import { FlowGraph } from '@/components/flow/flow-graph.tsx';
import { IfRecorded } from '@/components/sources/not-recorded.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Segmented } from '@/components/ui/segmented.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { Timeline } from './timeline.tsx';

const VIEWS = [
  { id: 'timeline', label: 'Timeline' },
  { id: 'flow', label: 'Flow' },
];

export function Steps({
  execution,
  selected,
}: {
  execution: ExecutionDetail;
  selected: number | undefined;
}): ReactNode {
  const view = useUrlValue('view') === 'flow' ? 'flow' : 'timeline';
  return (
    <Card
      title="Steps"
      actions={
        <Segmented label="Show the steps as" options={VIEWS} value={view} onChange={(view) => changeUrl({ view })} />
      }
    >
      {view === 'flow' ? (
        <IfRecorded what="flow">
          <FlowGraph
            graph={execution.graph}
            statuses={new Map(execution.steps.map(({ name, status }) => [name, status]))}
          />
        </IfRecorded>
      ) : (
        <Timeline execution={execution} selected={selected} />
      )}
    </Card>
  );
}
