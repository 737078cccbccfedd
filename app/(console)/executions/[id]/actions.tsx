import { useQuery } from '@tanstack/react-query';
import { ArrowRight, Ban, CopyPlus, Ellipsis, HeartOff, OctagonX, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { AbandonDialog, ForceStopDialog } from '@/components/runs/end-dialogs.tsx';
import { RestartButton } from '@/components/runs/restart-button.tsx';
import { StartOverButton } from '@/components/runs/start-over-button.tsx';
import { StartOverDialog } from '@/components/runs/start-over-dialog.tsx';
import { StopButton } from '@/components/runs/stop-buttons.tsx';
import { MarkFailedDialog } from '@/components/sources/mark-failed-dialog.tsx';
import { Button, ButtonLink } from '@/components/ui/button.tsx';
import { Menu, MenuItem } from '@/components/ui/menu.tsx';
import type { ExecutionDetail } from '@/engine/views/execution.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { isRunning, needsStartOver } from '@/lib/runs.ts';
import { source } from '@/lib/source.ts';
import { useMendable } from '@/lib/use-mendable.ts';
import { HISTORY_ONLY } from '../../jobs/job-state.tsx';

const DIALOGS = {
  startOver: StartOverDialog,
  forceStop: ForceStopDialog,
  abandon: AbandonDialog,
  markFailed: MarkFailedDialog,
};

function useLaunchObstacle(job: string): string | null {
  const { data } = useQuery({ ...queries.job(job), enabled: Boolean(source), refetchInterval: false });
  return useRoleObstacle() ?? (source && data?.state !== 'ready' ? HISTORY_ONLY : null);
}

function MainAction({ execution }: { execution: ExecutionDetail }): ReactNode {
  const { id, job, status, latest, attempts } = execution;
  const barred = useLaunchObstacle(job);
  const mendable = useMendable(execution);
  if (isRunning(execution)) return <StopButton execution={execution} />;
  if (!latest) {
    return (
      <ButtonLink href={paths.execution(attempts.at(-1)?.id ?? id)} variant="primary">
        Newest attempt <ArrowRight />
      </ButtonLink>
    );
  }
  if (status === 'FAILED' && needsStartOver(execution)) {
    return (
      <StartOverButton execution={execution} variant="primary">
        {mendable ? 'Start over with a mended file…' : 'Start over…'}
      </StartOverButton>
    );
  }
  if (status === 'FAILED' || status === 'STOPPED') return <RestartButton execution={execution} variant="primary" />;
  if (barred) return null;
  return (
    <ButtonLink href={paths.launch(job, { from: id })}>
      <CopyPlus /> Launch another
    </ButtonLink>
  );
}

export function Actions({ execution }: { execution: ExecutionDetail }): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const Opened = open && DIALOGS[open];
  const { id, job, obstacles } = execution;
  return (
    <>
      <MainAction execution={execution} />
      <Menu
        trigger={
          <Button size="icon" aria-label="More actions">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem
          icon={CopyPlus}
          obstacle={useLaunchObstacle(job)}
          onSelect={() => router.push(paths.launch(job, { from: id }))}
        >
          Launch with these values…
        </MenuItem>
        <MenuItem icon={Undo2} obstacle={obstacles.startOver} onSelect={() => setOpen('startOver')}>
          Start over…
        </MenuItem>
        <MenuItem icon={OctagonX} danger obstacle={obstacles.forceStop} onSelect={() => setOpen('forceStop')}>
          Force stop…
        </MenuItem>
        {obstacles.markFailed !== undefined && (
          <MenuItem icon={HeartOff} danger obstacle={obstacles.markFailed} onSelect={() => setOpen('markFailed')}>
            Mark as failed…
          </MenuItem>
        )}
        <MenuItem icon={Ban} danger obstacle={obstacles.abandon} onSelect={() => setOpen('abandon')}>
          Abandon…
        </MenuItem>
      </Menu>
      {Opened && <Opened execution={execution} onClose={() => setOpen(null)} />}
    </>
  );
}
