import { useMutation } from '@tanstack/react-query';
import { CalendarRange, CircleSlash, Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { BackfillDialog } from '@/components/schedules/backfill-dialog.tsx';
import { ScheduleButtons } from '@/components/schedules/buttons.tsx';
import { ScheduleDialog } from '@/components/schedules/schedule-dialog.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Menu, MenuItem } from '@/components/ui/menu.tsx';
import type { Schedule } from '@/engine/views/schedule.ts';
import { client } from '@/lib/client.ts';
import { plural } from '@/lib/format.ts';

export function Actions({ schedule }: { schedule: Schedule }): ReactNode {
  const { id, job, rule, createdBy, waiting } = schedule;
  const router = useRouter();
  const [open, setOpen] = useState<'change' | 'backfill' | 'cancel' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const cancel = useMutation({ mutationFn: () => client.schedules.cancel(job, id), onSuccess: close });
  const remove = useMutation({
    mutationFn: () => client.schedules.remove(job, id),
    onSuccess: () => router.push('/schedules'),
  });
  const role = useRoleObstacle();
  const inFile = role ?? (createdBy === null ? "It stands in the job's file." : null);
  const more = (
    <Button size="icon" aria-label="More actions">
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <ScheduleButtons schedule={schedule} />
      <Menu trigger={more}>
        {rule.kind === 'cron' && (
          <>
            <MenuItem icon={Pencil} obstacle={inFile} onSelect={() => setOpen('change')}>
              Change…
            </MenuItem>
            <MenuItem icon={CalendarRange} obstacle={role} onSelect={() => setOpen('backfill')}>
              Backfill…
            </MenuItem>
          </>
        )}
        <MenuItem
          icon={CircleSlash}
          obstacle={role ?? (waiting ? null : 'No firing waits.')}
          onSelect={() => setOpen('cancel')}
        >
          Cancel what waits…
        </MenuItem>
        <MenuItem icon={Trash2} danger obstacle={inFile} onSelect={() => setOpen('remove')}>
          Remove…
        </MenuItem>
      </Menu>
      {open === 'change' && <ScheduleDialog schedule={schedule} onClose={close} />}
      {open === 'backfill' && <BackfillDialog job={job} templates={schedule.parameters} onClose={close} />}
      {open === 'cancel' && (
        <Dialog
          title={`Skip ${plural(waiting, 'waiting firing')}?`}
          description="They are recorded as skipped, and each can still be run by hand. Runs that have begun go on."
          onClose={close}
          state={cancel}
          confirm={{ label: 'Skip them', danger: true, run: cancel.mutate }}
        />
      )}
      {open === 'remove' && (
        <Dialog
          title={`Remove this ${rule.kind === 'cron' ? 'schedule' : 'backfill'}?`}
          description="It starts nothing more, and the record of its firings is lost. Its executions stay."
          onClose={close}
          state={remove}
          confirm={{ label: 'Remove', danger: true, run: remove.mutate }}
        />
      )}
    </>
  );
}
