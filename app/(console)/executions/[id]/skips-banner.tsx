import { ListChecks, ListX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { NOT_RECORDED } from '@/engine/views/source-names.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { attemptsThatCount, sum } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';

/** What the instance has skipped. The last attempt may have skipped nothing, and yet records are missing. */
export function SkipsBanner({ execution }: { execution: ExecutionDetail }): ReactNode {
  const { status, attempts, reconciliation } = execution;
  const skipping = attemptsThatCount(attempts).filter((attempt) => skipCount(attempt) > 0);
  const newest = skipping.at(-1);
  if (!newest) return null;
  const skipped = sum(skipping, skipCount);
  const replayed = sum(reconciliation, (step) => step.replayedCount);
  const waiting = replayed < skipped;
  const title = [
    status === 'COMPLETED'
      ? `Completed with ${plural(skipped, 'skipped record')}`
      : `${plural(skipped, 'record')} skipped so far`,
    skipping.length > 1 && ` over ${skipping.length} attempts`,
    replayed > 0 && `, ${waiting ? formatCount(replayed) : 'all'} handed to a replay`,
  ];
  return (
    <Callout
      tone={waiting ? 'warn' : 'neutral'}
      icon={waiting ? ListX : ListChecks}
      title={title.filter(Boolean).join('')}
      action={
        !source && (
          <ButtonLink href={paths.skipped(newest.id)} size="sm">
            {waiting ? 'Review and replay' : 'Review'}
          </ButtonLink>
        )
      }
    >
      {source && NOT_RECORDED.skipped}
    </Callout>
  );
}
