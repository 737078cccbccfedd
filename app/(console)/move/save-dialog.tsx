import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useDebounce } from 'use-debounce';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Choice, Field, Input } from '@/components/ui/form.tsx';
import type { Schedule } from '@/engine/views/schedule.ts';
import { client, refusalIn } from '@/lib/client.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { routeOf } from './kinds.ts';

const { schedules } = client;

interface SaveDialogProps {
  job: string;
  parameters: ParameterTexts;
  saved: Schedule | undefined;
  onClose: () => void;
}

/** What is saved is a schedule. One that runs only by hand is paused. */
export function SaveDialog({ job, parameters, saved, onClose }: SaveDialogProps): ReactNode {
  const { kind: _kind, ...rule } =
    saved?.rule.kind === 'cron'
      ? saved.rule
      : { kind: 'cron', cron: '0 3 * * *', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const [name, setName] = useState(saved?.name ?? routeOf(parameters).slice(0, 100));
  const [timed, setTimed] = useState(saved ? !saved.paused : false);
  const [cron, setCron] = useState(rule.cron);
  const [timeZone, setTimeZone] = useState(rule.timeZone);
  const [settled] = useDebounce(JSON.stringify({ cron, timeZone, parameters }), 300);
  const preview = useQuery({ ...unattended.plan(job, JSON.parse(settled)), enabled: timed });
  const save = useMutation({
    async mutationFn() {
      const request = { ...rule, ...(timed && { cron, timeZone }), name, parameters };
      const { id, paused } = await (saved ? schedules.change(job, saved.id, request) : schedules.add(job, request));
      if (paused === timed) await schedules[timed ? 'resume' : 'pause'](job, id);
    },
    onSuccess() {
      // At the bottom it would cover the button that runs the job.
      toast.success(`Saved ${name}`, { position: 'top-center' });
      onClose();
    },
  });
  const errors = refusalIn(save.error ?? preview.error)?.fields;
  return (
    <Dialog
      title="Save under a name"
      confirm={{ label: 'Save', run: () => save.mutate() }}
      state={save}
      onClose={onClose}
    >
      <Field label="Name" error={errors?.name}>
        {(control) => <Input {...control} value={name} onChange={(event) => setName(event.target.value)} />}
      </Field>
      <Choice label="Run on a schedule" checked={timed} onChange={setTimed}>
        Otherwise it runs when someone presses Run.
      </Choice>
      {timed && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Cron" hint={preview.data?.words} error={errors?.cron}>
            {(control) => (
              <Input
                {...control}
                value={cron}
                onChange={(event) => setCron(event.target.value)}
                className="font-mono"
              />
            )}
          </Field>
          <Field label="Time zone" error={errors?.timeZone}>
            {(control) => <Input {...control} value={timeZone} onChange={(event) => setTimeZone(event.target.value)} />}
          </Field>
        </div>
      )}
    </Dialog>
  );
}
