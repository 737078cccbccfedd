import { ChevronsRight, CircleDashed, type LucideIcon, Play, RotateCw, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RestartPlan } from '@/engine/views/actions.ts';
import { skipCount } from '@/engine/views/run-facts.ts';
import { cn } from '@/lib/cn.ts';
import { formatCount, shortPath } from '@/lib/format.ts';
import { GuaranteeBadge, ProvisionalBadge } from './guarantee.tsx';

type PlannedStep = RestartPlan['steps'][number];

const ACTIONS: Record<PlannedStep['action'], { icon: LucideIcon; words: string }> = {
  'pass-over': { icon: ChevronsRight, words: 'is done, and is passed over' },
  resume: { icon: StepForward, words: 'resumes' },
  'run-again': { icon: RotateCw, words: 'runs again from its beginning' },
  run: { icon: Play, words: 'runs' },
  'run-if-reached': { icon: CircleDashed, words: 'runs if the flow reaches it' },
};

export function plannedAction({ action, resumesAt, committed, provisional }: PlannedStep): string {
  if (action === 'resume' && committed.commitCount === 0 && !provisional) return ACTIONS['run-again'].words;
  return action === 'resume' && resumesAt
    ? `resumes at ${resumesAt.replace(/(?<= of ).+/, shortPath)}`
    : ACTIONS[action].words;
}

export function PlanSteps({ steps }: { steps: PlannedStep[] }): ReactNode {
  return (
    <ol aria-label="Restart plan" className="divide-y overflow-clip rounded-lg border">
      {steps.map((step) => {
        const { icon: Icon } = ACTIONS[step.action];
        const { readCount, writeCount, filterCount } = step.committed;
        const resumes = step.action === 'resume' || step.action === 'run-again';
        return (
          <li
            key={step.name}
            className={cn('flex flex-wrap items-start gap-x-2.5 gap-y-1 px-3 py-2.5', resumes && 'bg-accent-tint/60')}
          >
            <Icon className={cn('mt-0.5', resumes ? 'text-accent' : 'text-muted')} />
            <div className="min-w-0 flex-[1_1_14rem] wrap-anywhere">
              <p className={cn(!resumes && 'text-soft')}>
                <strong className="font-semibold text-ink">{step.name}</strong> {plannedAction(step)}
              </p>
              {readCount + writeCount > 0 && (
                <p className="text-xs text-muted tabular-nums">
                  Already committed: {formatCount(writeCount)} written, {formatCount(filterCount)} filtered,{' '}
                  {formatCount(skipCount(step.committed))} skipped
                </p>
              )}
            </div>
            {step.provisional && <ProvisionalBadge />}
            {resumes && <GuaranteeBadge guarantee={step.guarantee} />}
          </li>
        );
      })}
    </ol>
  );
}
