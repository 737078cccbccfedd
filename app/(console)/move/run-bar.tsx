import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button.tsx';
import { ActionError, Callout } from '@/components/ui/callout.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { plural } from '@/lib/format.ts';
import { LaunchOutcome } from '../jobs/[name]/launch/launch-outcome.tsx';
import type { Trial } from './use-trial.ts';

interface RunBarProps {
  trial: Trial;
  verb: string;
  /** Shown until the form is filled. */
  prompt: string;
  /** Asked first, where the run would delete rows. */
  warning?: { title: string; description: string } | false;
  /** Further buttons. */
  children?: ReactNode;
}

function Verdict({ trial, prompt }: Pick<RunBarProps, 'trial' | 'prompt'>): ReactNode {
  const error = trial.launch.error ?? trial.error;
  const { problems } = trial;
  if (error) return <ActionError error={error} />;
  if (!trial.isFilled) return <p className="px-1 text-muted">{prompt}</p>;
  const refused = trial.preview?.records.filter((record) => record.error).length ?? 0;
  if (problems.length === 0 && refused > Number(trial.parameters.skipLimit ?? 0)) {
    return (
      <Callout tone="warn" title="A run from the start would fail">
        The preview refuses {plural(refused, 'row')}, and says why.
      </Callout>
    );
  }
  if (problems.length === 0) return <LaunchOutcome plan={trial.plan} />;
  return (
    <Callout tone="warn" title="Not ready to run">
      <span className="whitespace-pre-line">{problems.slice(0, 4).join('\n')}</span>
    </Callout>
  );
}

export function RunBar({ trial, verb, prompt, warning, children }: RunBarProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { launch, obstacle, plan, outcome } = trial;
  return (
    <div className="bottom-3 z-10 flex flex-wrap items-center gap-3 rounded-lg border bg-surface p-3 sm:sticky sm:shadow-float">
      <div className="min-w-0 flex-[1_1_20rem]">
        <Verdict trial={trial} prompt={prompt} />
      </div>
      {children}
      <Button
        variant="primary"
        busy={launch.isPending || launch.isSuccess}
        obstacle={obstacle ?? (plan.isPlaceholderData || !outcome ? 'Checking for earlier runs.' : outcome.obstacle)}
        onClick={() => (warning ? setAsking(true) : launch.mutate())}
      >
        <Play /> {outcome && outcome.verb !== 'Launch' ? outcome.verb : verb}
      </Button>
      {isAsking && warning && (
        <Dialog
          {...warning}
          confirm={{ label: 'Replace', danger: true, run: () => launch.mutate() }}
          state={launch}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
