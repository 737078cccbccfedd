'use client';

import { useMutation } from '@tanstack/react-query';
import { CalendarRange, Pause, Play, Plus, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import type { Schedule } from '@/engine/views/schedule.ts';
import { client } from '@/lib/client.ts';
import { useRoleObstacle } from '../access/caller.tsx';
import { Button, type ButtonLook } from '../ui/button.tsx';
import { BackfillDialog } from './backfill-dialog.tsx';
import { ScheduleDialog } from './schedule-dialog.tsx';

interface ActionProps extends ButtonLook {
  /** For a screen reader, where the button's own words do not say on what. */
  label?: string;
  done: string;
  act: () => Promise<unknown>;
  children: ReactNode;
}

/** An operator's action that needs no confirmation. */
export function Action({ label, done, act, ...props }: ActionProps): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: act,
    onSuccess: () => toast.success(done),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Button {...props} aria-label={label} obstacle={useRoleObstacle()} busy={isPending} onClick={() => mutate()} />
  );
}

export function ScheduleButtons({ schedule, ...look }: ButtonLook & { schedule: Schedule }): ReactNode {
  const { id, job, name, paused, rule, waiting } = schedule;
  const { schedules } = client;
  const verb = paused ? 'Resume' : 'Pause';
  const isOver = rule.kind === 'backfill' && waiting === 0 && !paused;
  return (
    <>
      {rule.kind === 'cron' && (
        <Action
          {...look}
          label={`Fire now: ${job}, ${name}`}
          done={`${job} is fired`}
          act={() => schedules.fire(job, id)}
        >
          <Zap /> Fire now
        </Action>
      )}
      {!isOver && (
        <Action
          {...look}
          label={`${verb} ${job}, ${name}`}
          done={`${verb}d`}
          act={() => schedules[paused ? 'resume' : 'pause'](job, id)}
        >
          {paused ? <Play /> : <Pause />} {verb}
        </Action>
      )}
    </>
  );
}

/** Without `job`, the dialogs ask for one. */
export function AddButtons({ job, size }: { job?: string; size?: ButtonLook['size'] }): ReactNode {
  const [open, setOpen] = useState<'schedule' | 'backfill'>();
  const obstacle = useRoleObstacle();
  return (
    <>
      <Button size={size} obstacle={obstacle} onClick={() => setOpen('backfill')}>
        <CalendarRange /> Backfill
      </Button>
      <Button
        size={size}
        variant={job ? 'secondary' : 'primary'}
        obstacle={obstacle}
        onClick={() => setOpen('schedule')}
      >
        <Plus /> New schedule
      </Button>
      {open === 'schedule' && <ScheduleDialog job={job} onClose={() => setOpen(undefined)} />}
      {open === 'backfill' && <BackfillDialog job={job} onClose={() => setOpen(undefined)} />}
    </>
  );
}
