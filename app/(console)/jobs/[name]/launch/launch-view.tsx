'use client';

import { useQuery } from '@tanstack/react-query';
import { ChevronDown, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Identity } from '@/components/runs/parameter-chips.tsx';
import { StatusIcon } from '@/components/runs/status.tsx';
import { Button } from '@/components/ui/button.tsx';
import { ActionError } from '@/components/ui/callout.tsx';
import { Menu, MenuItem } from '@/components/ui/menu.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Loaded, LoadingPage, LoadingRows } from '@/components/ui/states.tsx';
import { initialTexts } from '@/lib/parameter-text.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { JobProblem } from '../../job-state.tsx';
import { LaunchForm } from './launch-form.tsx';

function EarlierRuns({ job, from }: { job: string; from: number }): ReactNode {
  const runs = useQuery(queries.executions({ job, limit: 10 })).data?.items ?? [];
  if (runs.length === 0) return null;
  return (
    <Menu
      trigger={
        <Button>
          <History /> {from ? `Values of #${from}` : 'Use an earlier run’s values'} <ChevronDown />
        </Button>
      }
    >
      {runs.map((run) => (
        <MenuItem key={run.id} onSelect={() => changeUrl({ from: run.id, file: null })}>
          <span className="flex flex-wrap items-center gap-2 tabular-nums">
            <StatusIcon status={run.status} className="size-3.5" /> #{run.id} <Identity execution={run} />
          </span>
        </MenuItem>
      ))}
    </Menu>
  );
}

/** `?from=ID` starts from an earlier run's values, and `?file=PATH` fills the first file parameter. */
export function LaunchView({ name }: { name: string }): ReactNode {
  const from = Number(useUrlValue('from') ?? 0);
  const file = useUrlValue('file');
  const earlier = useQuery({ ...queries.execution(from), enabled: from > 0, refetchInterval: false });
  return (
    <Loaded query={useQuery(queries.job(name))} placeholder={<LoadingPage />}>
      {(job) => {
        const fields = job.definition?.parameters ?? [];
        const fileField = fields.find((field) => field.file === 'input');
        const values = { ...earlier.data?.parameters, ...(file && fileField && { [fileField.name]: file }) };
        return (
          <Page
            title={`Launch ${name}`}
            description={job.definition?.description}
            trail={[
              { label: 'Jobs', href: '/jobs' },
              { label: name, href: paths.job(name) },
            ]}
            actions={fields.length > 0 && <EarlierRuns job={name} from={from} />}
          >
            <JobProblem job={job} />
            <ActionError error={earlier.error} />
            {earlier.isLoading ? (
              <LoadingRows />
            ) : (
              job.definition && <LaunchForm key={from} job={job.definition} initial={initialTexts(fields, values)} />
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
