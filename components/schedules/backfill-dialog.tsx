import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { ParameterValues } from '@/engine/views/common.ts';
import { likelyTemplates, unshifted } from '@/engine/views/likely-templates.ts';
import type { BackfillPlan, BackfillRequest } from '@/engine/views/schedule.ts';
import { client } from '@/lib/client.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { formErrors } from '../access/form-errors.ts';
import { ParameterChips } from '../runs/parameter-chips.tsx';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Input, Select } from '../ui/form.tsx';
import { Scroller } from '../ui/table.tsx';
import { datesIn, ExcludedField, errorOf, JobField, TemplateFields, useReadyJobs } from './template-fields.tsx';

type Planned = BackfillPlan['dates'][number];

const PLANS: Record<Planned['outcome'], { word: string; tone: Tone }> = {
  start: { word: 'to start', tone: 'accent' },
  resume: { word: 'to resume', tone: 'warn' },
  'already-running': { word: 'running now', tone: 'neutral' },
  'already-complete': { word: 'complete, left alone', tone: 'good' },
  refused: { word: 'cannot run', tone: 'bad' },
};

const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv');

function Plan({ dates }: BackfillPlan): ReactNode {
  return (
    <div className="overflow-clip rounded-lg border">
      <p role="status" className="flex flex-wrap gap-1.5 border-b bg-sunken px-3 py-2">
        {Object.entries(PLANS).map(([outcome, { word, tone }]) => {
          const { length } = dates.filter((date) => date.outcome === outcome);
          return length > 0 && <Badge key={outcome} tone={tone}>{`${formatCount(length)} ${word}`}</Badge>;
        })}
      </p>
      <Scroller label="Dates" className="max-h-56">
        <ol className="divide-y">
          {dates.map(({ date, outcome, parameters, reason }) => (
            <li key={date} className="flex flex-wrap items-center gap-1.5 px-3 py-1.5">
              <span className="w-24 tabular-nums">{date}</span>
              <ParameterChips values={parameters} />
              <Badge tone={PLANS[outcome].tone} className="ml-auto">
                {PLANS[outcome].word}
              </Badge>
              {outcome === 'refused' && <p className="w-full text-xs wrap-anywhere text-bad">{reason}</p>}
            </li>
          ))}
        </ol>
      </Scroller>
    </div>
  );
}

/** Shows what each date would do before it starts any. */
export function BackfillDialog({
  job: given,
  templates,
  onClose,
}: {
  job?: string;
  templates?: ParameterValues;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const jobs = useReadyJobs();
  const [form, setForm] = useState({
    from: daysAgo(7),
    to: daysAgo(1),
    every: 'day',
    maxConcurrentRuns: '1',
    exclude: '',
    job: given,
    parameters: templates && unshifted(templates),
  });
  const dated = jobs.find((it) => Object.keys(likelyTemplates(it)).length > 0);
  const job = form.job ? jobs.find(({ name }) => name === form.job) : (dated ?? jobs[0]);
  const { from, to, every, parameters = unshifted(likelyTemplates(job)) } = form;
  const request = {
    from,
    to,
    every,
    parameters,
    maxConcurrentRuns: Number(form.maxConcurrentRuns),
    exclude: datesIn(form.exclude),
  } as BackfillRequest;
  const plan = useMutation({ mutationFn: (job: string) => client.schedules.planBackfill(job, request) });
  const begin = useMutation({
    mutationFn: (job: string) => client.schedules.backfill(job, request),
    onSuccess: ({ job, id }) => router.push(paths.schedule(job, id)),
  });
  const names = job?.parameters.flatMap(({ name }) => [name, `parameters.${name}`]) ?? [];
  const { fields, state } = formErrors(plan, 'from', 'to', 'maxConcurrentRuns', ...names);
  const change = (changes: Partial<typeof form>): void => {
    plan.reset();
    setForm({ ...form, ...changes });
  };
  const toRun = plan.data?.dates.filter(({ reason }) => reason === null).length;
  const input = (field: 'from' | 'to' | 'maxConcurrentRuns', label: string, type: string): ReactNode => (
    <Field label={label} error={fields[field]}>
      {(control) => (
        <Input
          {...control}
          type={type}
          value={form[field]}
          onChange={(event) => change({ [field]: event.target.value })}
        />
      )}
    </Field>
  );

  return (
    <Dialog
      wide
      title={given ? `Backfill ${given}` : 'Backfill'}
      description="Runs one instance for each date. Completed dates are left alone, and failed ones are resumed."
      onClose={onClose}
      state={toRun === undefined ? state : begin}
      confirm={{
        label: toRun === undefined ? 'Show the plan' : `Run ${plural(toRun, 'date')}`,
        run: () => job && (toRun === undefined ? plan : begin).mutate(job.name),
        obstacle: !job ? 'It needs a job that loads.' : toRun === 0 ? 'No date is left to run.' : null,
      }}
    >
      {!given && (
        <JobField jobs={jobs} value={job?.name ?? ''} onChange={(job) => change({ job, parameters: undefined })} />
      )}
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {input('from', 'First date', 'date')}
        {input('to', 'Last date', 'date')}
        <Field label="Every">
          {(control) => (
            <Select {...control} value={every} onChange={(event) => change({ every: event.target.value })}>
              {['day', 'weekday', 'week', 'month'].map((step) => (
                <option key={step}>{step}</option>
              ))}
            </Select>
          )}
        </Field>
        {input('maxConcurrentRuns', 'Runs at once', 'number')}
      </div>
      <ExcludedField
        value={form.exclude}
        onChange={(exclude) => change({ exclude })}
        error={errorOf(fields, 'exclude')}
      />
      <TemplateFields job={job} values={parameters} errors={fields} onChange={(parameters) => change({ parameters })} />
      {plan.data && <Plan {...plan.data} />}
    </Dialog>
  );
}
