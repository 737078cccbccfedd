'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Execution } from '@/engine/views/execution.ts';
import { client } from '@/lib/client.ts';
import { isRunning } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';

export const ABANDON_MEANS = source
  ? 'Spring Batch will never run this instance again. What it committed stays as it is.'
  : 'An abandoned run cannot be resumed: its remaining records are not read, and its unfinished files are removed. What it committed to a database stays there.';

export interface RunDialogProps {
  execution: Execution;
  onClose: () => void;
}

export function AbandonDialog({ execution: { id, job }, onClose }: RunDialogProps): ReactNode {
  const abandon = useMutation({ mutationFn: () => client.operator.abandon(id), onSuccess: onClose });
  return (
    <Dialog
      title={`Abandon ${job} #${id}?`}
      description={ABANDON_MEANS}
      onClose={onClose}
      state={abandon}
      confirm={{ label: 'Abandon', danger: true, run: abandon.mutate }}
    />
  );
}

export function ForceStopDialog({ execution: { id, job, steps }, onClose }: RunDialogProps): ReactNode {
  const kill = useMutation({ mutationFn: () => client.operator.stop(id, { force: true }), onSuccess: onClose });
  const repeating = steps.filter((step) => isRunning(step) && step.guarantee === 'at-least-once');
  return (
    <Dialog
      title={`Force ${job} #${id} to stop?`}
      description="Its process is killed at once. The work since the last commit is lost, and a restart does it again."
      onClose={onClose}
      state={kill}
      confirm={{ label: 'Force stop', danger: true, run: kill.mutate }}
    >
      {repeating.map(({ name }) => (
        <Callout key={name} tone="warn">
          Step {name} cannot take back what it did after its last commit, so that part may happen twice.
        </Callout>
      ))}
    </Dialog>
  );
}
