import { useQuery } from '@tanstack/react-query';
import { FileUp, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { RestartButton } from '@/components/runs/restart-button.tsx';
import { plannedAction } from '@/components/runs/restart-plan.tsx';
import { StartOverButton } from '@/components/runs/start-over-button.tsx';
import { Skeleton } from '@/components/ui/states.tsx';
import type { RestartPlan } from '@/engine/views/actions.ts';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import type { Failure } from '@/engine/views/failure.ts';
import { suggestsStartOver } from '@/engine/views/run-facts.ts';
import { plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { needsStartOver, RECURS } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { useMendable } from '@/lib/use-mendable.ts';

const list = new Intl.ListFormat('en');

function Answer({ question, detail, children }: { question: string; detail?: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 wrap-anywhere">
      <dt className="text-xs text-muted">{question}</dt>
      <dd className="font-medium">{children}</dd>
      {detail && <dd className="text-xs text-muted">{detail}</dd>}
    </div>
  );
}

function Committed({ execution, plan }: { execution: ExecutionDetail; plan: RestartPlan | undefined }): ReactNode {
  const written = execution.reconciliation.filter((step) => step.writeCount > 0);
  const repeats = plan?.steps.some((step) => step.action === 'resume' && step.guarantee === 'at-least-once');
  let detail = repeats ? 'What came after the last commit may be repeated.' : 'A restart writes none of them again.';
  if (
    source ||
    written.length === 0 ||
    plan?.steps.some((step) => step.action === 'run-again' && step.committed.writeCount > 0)
  )
    detail = '';
  if (execution.reconciliation.some((step) => step.provisional))
    detail = 'The target may hold more. A restart asks it first.';
  return (
    <Answer question="Already committed" detail={detail}>
      {list.format(
        written.map(
          ({ step, writeCount, unpublished }) =>
            `${plural(writeCount, 'record')} by ${step}${unpublished ? ', none of them published' : ''}`,
        ),
      ) || 'No records'}
    </Answer>
  );
}

function Next({
  plan,
  error,
  failure,
}: {
  plan: RestartPlan | undefined;
  error: Error | null;
  failure: Failure | null;
}): ReactNode {
  const first =
    plan?.steps.find((step) => step.action === 'resume') ?? plan?.steps.find((step) => step.action !== 'pass-over');
  const passed = plan?.steps.filter((step) => step.action === 'pass-over').map((step) => step.name) ?? [];
  const obstacle = plan ? plan.obstacle : error?.message;
  if (obstacle) return <Answer question="It cannot be restarted now">{obstacle}</Answer>;
  return (
    <Answer
      question="What Restart will do"
      detail={
        (failure && RECURS[failure.kind]) ?? (passed.length > 0 ? `It passes over ${list.format(passed)}.` : undefined)
      }
    >
      {!plan && <Skeleton className="h-5 w-56" />}
      {plan && (first ? `Step ${first.name} ${plannedAction(first)}` : 'Go on with the flow')}
    </Answer>
  );
}

/** For a failed or stopped run: what is committed, what Restart will do, and the other ways on. */
export function WhereItStands({ execution }: { execution: ExecutionDetail }): ReactNode {
  const { data: plan, error } = useQuery(queries.restartPlan(execution.id));
  const { failure } = execution;
  const mendable = useMendable(execution);
  const startsOver = needsStartOver(execution);
  return (
    <div className="flex flex-wrap items-center gap-x-8 gap-y-3 px-4 py-3 sm:pl-11.5">
      <dl className="flex min-w-0 flex-[1_1_26rem] flex-wrap gap-x-10 gap-y-3">
        <Committed execution={execution} plan={plan} />
        <Next plan={plan} error={error} failure={failure} />
      </dl>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {mendable && !startsOver && (
          <RestartButton execution={execution} intent="mend">
            <FileUp /> Use a mended file…
          </RestartButton>
        )}
        {startsOver && <RestartButton execution={execution} />}
        {!startsOver && failure && suggestsStartOver(failure) && <StartOverButton execution={execution} />}
        {plan?.skippableRecord && (
          <RestartButton execution={execution} intent="skip">
            <SkipForward /> Skip this record…
          </RestartButton>
        )}
      </div>
    </div>
  );
}
