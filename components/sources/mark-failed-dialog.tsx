'use client';

import { useMutation } from '@tanstack/react-query';
import { HeartPulse } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { client } from '@/lib/client.ts';
import { formatLocal } from '@/lib/format.ts';
import type { RunDialogProps } from '../runs/end-dialogs.tsx';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/form.tsx';
import { Duration } from '../ui/time.tsx';

export function MarkFailedDialog({ execution, onClose }: RunDialogProps): ReactNode {
  const { id, job, createdAt, lastSignOfLife = createdAt } = execution;
  // The page goes on polling, and the confirmation is for what the operator saw first.
  const [seen] = useState(lastSignOfLife);
  const [sure, setSure] = useState(false);
  const mark = useMutation({ mutationFn: () => client.markFailed(id, { lastSignOfLife: seen }), onSuccess: onClose });
  const alive = seen === lastSignOfLife ? null : 'It has just written to its rows, so its JVM is alive.';
  return (
    <Dialog
      title={`Mark ${job} #${id} as failed?`}
      description="This is for a run whose JVM has died. The run and its unfinished steps become failed, so that it can be restarted."
      onClose={onClose}
      state={mark}
      confirm={{
        label: 'Mark as failed',
        danger: true,
        obstacle: alive ?? (sure ? null : 'Confirm that its JVM is gone.'),
        run: mark.mutate,
      }}
    >
      <Callout
        tone={alive ? 'bad' : 'warn'}
        icon={HeartPulse}
        title={
          <>
            Its last sign of life was <Duration from={lastSignOfLife} to={null} /> ago
          </>
        }
      >
        {alive ??
          `That was at ${formatLocal(lastSignOfLife)}. A live JVM is silent too, during a tasklet or a slow chunk.`}
      </Callout>
      <Choice label="I have checked that its JVM is gone" checked={sure} onChange={setSure}>
        This does not stop one that is alive, and a restart would then run beside it.
      </Choice>
    </Dialog>
  );
}
