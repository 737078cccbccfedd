import type { ReactNode } from 'react';
import { longestOf, RunBar } from '@/components/runs/run-bars.tsx';
import { STATUSES, StatusIcon, toneOf } from '@/components/runs/status.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Scroller } from '@/components/ui/table.tsx';
import type { JobGraph, JobHistory } from '@/engine/views/job.ts';
import { cn } from '@/lib/cn.ts';
import { formatDuration, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { workingSteps } from '@/lib/runs.ts';

function Cell({ run, name }: { run: JobHistory['runs'][number]; name: string }): ReactNode {
  const step = run.steps.findLast((other) => other.name === name);
  if (!step)
    return <span className="block size-6 rounded border border-dashed" title={`${name} did not run in #${run.id}`} />;
  const took = step.durationMs === null ? '' : `, ${formatDuration(step.durationMs)}`;
  const label = `${name} in #${run.id}: ${STATUSES[step.status].word}${took}`;
  const failed = step.status === 'FAILED';
  return (
    <Link
      href={paths.execution(run.id, { step: step.id })}
      aria-label={label}
      title={label}
      tabIndex={failed ? 0 : -1}
      className={cn(
        'grid size-6 place-items-center rounded hover:ring-1 hover:ring-muted',
        toneOf(step.status)[failed ? 'solid' : 'tint'],
      )}
    >
      <StatusIcon status={step.status} className={cn('size-3.5', failed && 'text-white')} />
    </Link>
  );
}

/** Steps down and runs across, so that a failure that recurs shows as a stripe. */
export function RunGrid({ history, graph }: { history: JobHistory; graph: JobGraph | undefined }): ReactNode {
  const runs = history.runs.toReversed();
  const declared = graph ? workingSteps(graph) : [];
  const names = new Set([...declared, ...history.steps].map(({ name }) => name));
  const side = 'sticky left-0 z-10 max-w-48 truncate bg-surface px-4 text-left';
  return (
    <Card
      title="Steps by runs"
      hint={runs.length > 1 && `The last ${plural(runs.length, 'run')}, with the newest on the right`}
    >
      {/* Reversed, so that a grid too wide for the page starts scrolled to its newest runs. */}
      <Scroller label="Steps by runs" className="flex flex-row-reverse py-3.5">
        <table className="mr-auto [&_td]:p-0.5 [&_td:last-child]:pr-4">
          <tbody>
            <tr>
              <th scope="row" className={cn(side, 'pb-1 align-bottom text-xs font-normal text-muted')}>
                Duration
              </th>
              {runs.map((run) => (
                <td key={run.id}>
                  <RunBar run={run} longestMs={longestOf(runs)} className="mb-1 h-14 w-6 px-1" />
                </td>
              ))}
            </tr>
            {[...names].map((name) => (
              <tr key={name}>
                <th scope="row" className={cn(side, 'font-medium')}>
                  {name}
                </th>
                {runs.map((run) => (
                  <td key={run.id}>
                    <Cell run={run} name={name} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}
