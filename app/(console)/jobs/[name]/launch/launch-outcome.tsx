import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Tone } from '@/components/ui/badge.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { Link } from '@/components/ui/link.tsx';
import type { LaunchPlan } from '@/engine/views/actions.ts';
import { RUNS_ONCE } from '@/engine/views/source-names.ts';
import { refusalIn } from '@/lib/client.ts';
import { paths } from '@/lib/paths.ts';
import { source } from '@/lib/source.ts';

interface Outcome {
  tone: Tone;
  title: string;
  text: string;
  verb: string;
  next?: boolean;
  obstacle?: string;
}

const AGAIN = 'Run again makes a new instance, which reads and writes every record once more.';

const OUTCOMES: Record<LaunchPlan['outcome'], Outcome> = {
  start: {
    tone: 'neutral',
    title: 'This starts a new instance',
    text: 'Every step runs from its beginning.',
    verb: 'Launch',
  },
  resume: {
    tone: 'accent',
    title: 'This resumes an unfinished instance',
    text: 'Completed steps are passed over, and reading goes on after the last commit.',
    verb: 'Resume',
  },
  'already-running': {
    tone: 'warn',
    title: 'This instance is running now',
    text: 'It cannot run twice at once.',
    verb: 'Launch',
    obstacle: 'This instance is running now.',
  },
  'already-complete': {
    tone: 'warn',
    title: 'This instance is already complete',
    text: AGAIN,
    verb: 'Run again',
    next: true,
  },
  'not-restartable': {
    tone: 'warn',
    title: 'This instance cannot be resumed',
    text: AGAIN,
    verb: 'Run again',
    next: true,
  },
};

export function outcomeOf(plan: LaunchPlan): Outcome {
  const outcome = OUTCOMES[plan.outcome];
  return source && outcome.next
    ? { ...outcome, text: RUNS_ONCE, verb: 'Launch', next: false, obstacle: RUNS_ONCE }
    : outcome;
}

function Content({ plan: { data, error } }: { plan: UseQueryResult<LaunchPlan> }): ReactNode {
  const fields = Object.keys(refusalIn(error)?.fields ?? {});
  if (error)
    return (
      <Callout title="Not ready to launch">
        {fields.length > 0 ? `Fill in or mend: ${fields.join(', ')}.` : error.message}
      </Callout>
    );
  if (!data)
    return <Callout title="Checking the parameters…">To see whether they start or resume an instance.</Callout>;
  const { tone, title, text } = outcomeOf(data);
  return (
    <Callout tone={tone} title={title}>
      {text}{' '}
      {data.executionId && (
        <Link href={paths.execution(data.executionId)} className="link">
          See #{data.executionId}
        </Link>
      )}
    </Callout>
  );
}

/** Says whether the form's values start an instance or resume one. */
export function LaunchOutcome({ plan }: { plan: UseQueryResult<LaunchPlan> }): ReactNode {
  return (
    <div role="status">
      <Content plan={plan} />
    </div>
  );
}
