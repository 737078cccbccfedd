import { useMutation, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useId, useState } from 'react';
import { useDebounce } from 'use-debounce';
import type { ParameterValues } from '@/engine/views/common.ts';
import { likelyTemplates } from '@/engine/views/likely-templates.ts';
import type { Schedule, SchedulePlanRequest } from '@/engine/views/schedule.ts';
import { client, refusalIn } from '@/lib/client.ts';
import { paths } from '@/lib/paths.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Input, Select } from '../ui/form.tsx';
import { Upcoming } from './next-firing.tsx';
import { datesIn, ExcludedField, errorOf, JobField, TemplateFields, useReadyJobs } from './template-fields.tsx';

export const POLICIES = {
  missed: { latest: 'Run the latest only', all: 'Run all that were missed', skip: 'Run none of them' },
  overlap: { wait: 'Wait for it', skip: 'Skip the firing', allow: 'Run beside it' },
};
const POLICY_LABELS = { missed: 'After downtime', overlap: 'If the last run is still going' };

function formOf({
  name,
  rule,
}: Partial<Schedule> = {}): Record<'name' | 'cron' | 'timeZone' | 'exclude' | 'missed' | 'overlap', string> {
  if (name && rule?.kind === 'cron') return { ...rule, name, exclude: rule.exclude.join(', ') };
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return { name: '', cron: '0 6 * * *', timeZone, exclude: '', missed: 'latest', overlap: 'wait' };
}

/** Makes a schedule, for `job` if that is given, or changes `schedule`. */
export function ScheduleDialog({
  job: given,
  schedule,
  onClose,
}: {
  job?: string;
  schedule?: Schedule;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const zones = useId();
  const jobs = useReadyJobs();
  const [chosen, choose] = useState(schedule?.job ?? given);
  const job = jobs.find(({ name }) => name === chosen) ?? (chosen ? undefined : jobs[0]);
  const [form, setForm] = useState(() => formOf(schedule));
  const [edited, setParameters] = useState<ParameterValues | undefined>(schedule?.parameters);
  const parameters = edited ?? likelyTemplates(job);
  const { name, cron, timeZone, missed, overlap } = form;
  const request = {
    cron,
    timeZone,
    missed,
    overlap,
    exclude: datesIn(form.exclude),
    parameters,
  } as SchedulePlanRequest;

  const [asked] = useDebounce(JSON.stringify([job?.name, request]), 250);
  const [askedJob, askedRequest] = JSON.parse(asked);
  const plan = useQuery({ ...unattended.plan(askedJob, askedRequest), enabled: askedJob !== null });
  const save = useMutation({
    mutationFn: (job: string) => {
      const named = { ...request, name: name || cron };
      return schedule ? client.schedules.change(job, schedule.id, named) : client.schedules.add(job, named);
    },
    onSuccess: (saved) => (schedule ? onClose() : router.push(paths.schedule(saved.job, saved.id))),
  });
  const refused = refusalIn(save.error)?.fields;
  const errors = { ...refusalIn(plan.error)?.fields, ...refused };
  const set = (field: keyof typeof form, value: string): void => {
    save.reset();
    setForm({ ...form, [field]: value });
  };
  const bound = (
    field: keyof typeof form,
  ): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: form[field],
    onChange: (event) => set(field, event.target.value),
  });

  return (
    <Dialog
      wide
      title={schedule ? `Change ${schedule.name}` : 'New schedule'}
      onClose={onClose}
      state={{ isPending: save.isPending, error: refused ? null : save.error }}
      confirm={{
        label: schedule ? 'Save' : 'Add schedule',
        run: () => job && save.mutate(job.name),
        obstacle: job ? null : 'It needs a job that loads.',
      }}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {!schedule && !given && (
          <JobField
            jobs={jobs}
            value={job?.name ?? ''}
            onChange={(name) => {
              choose(name);
              setParameters(undefined);
            }}
          />
        )}
        <div className="first:sm:col-span-2">
          <Field label="Name" error={errors.name}>
            {(control) => <Input {...control} {...bound('name')} placeholder={cron} />}
          </Field>
        </div>
        <Field label="Cron expression" error={errors.cron} hint="[second] minute hour day month weekday">
          {(control) => <Input {...control} {...bound('cron')} autoFocus className="font-mono" />}
        </Field>
        <Field label="Time zone" error={errors.timeZone}>
          {(control) => <Input {...control} {...bound('timeZone')} list={zones} />}
        </Field>
        <datalist id={zones}>
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </div>
      <div className="min-h-44 rounded-lg border bg-sunken px-3.5 py-2.5">
        <p role="status" className="mb-2 font-semibold">
          {plan.error ? 'The next firings show here once all is right.' : plan.data?.words}
        </p>
        {plan.data && !plan.error && <Upcoming firings={plan.data.firings} timeZone={plan.data.timeZone} />}
      </div>
      <TemplateFields
        job={job}
        values={parameters}
        errors={errors}
        onChange={(values) => {
          save.reset();
          setParameters(values);
        }}
      />
      <div className="grid gap-3 sm:grid-cols-3">
        {(['missed', 'overlap'] as const).map((policy) => (
          <Field key={policy} label={POLICY_LABELS[policy]}>
            {(control) => (
              <Select {...control} {...bound(policy)}>
                {Object.entries(POLICIES[policy]).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        ))}
        <ExcludedField
          value={form.exclude}
          onChange={(text) => set('exclude', text)}
          error={errorOf(errors, 'exclude')}
        />
      </div>
    </Dialog>
  );
}
