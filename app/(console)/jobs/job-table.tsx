import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { RunBars } from '@/components/runs/run-bars.tsx';
import { StatusLabel } from '@/components/runs/status.tsx';
import { NextRun } from '@/components/schedules/cards.tsx';
import { Code, CodeBlock } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Job } from '@/engine/views/job.ts';
import { cn } from '@/lib/cn.ts';
import { paths } from '@/lib/paths.ts';
import { source } from '@/lib/source.ts';
import { HISTORY_ONLY, JobStateBadge, LaunchButton } from './job-state.tsx';

const FIRST_JOB = `import { defineJob } from 'batchyard';

export default defineJob({
  name: 'hello',
  steps: (step) => [
    step.tasklet('greet', ({ log }) => log.info('Hello')),
  ],
});`;

export function NoJobs(): ReactNode {
  if (source)
    return (
      <EmptyState icon={Workflow} title="There are no jobs yet">
        A job appears here once a JVM has run it.
      </EmptyState>
    );
  return (
    <EmptyState
      icon={Workflow}
      title="There are no jobs yet"
      action={<CodeBlock text={FIRST_JOB} label="a first job" keepLines />}
    >
      Save this as <Code>hello.ts</Code> in the jobs folder, and it appears here.
    </EmptyState>
  );
}

function LastRun({ job }: { job: Job }): ReactNode {
  const [last] = job.recent;
  if (!last) return <span className="whitespace-nowrap text-muted">Never run</span>;
  return (
    <Link href={paths.execution(last.id)} className="relative block w-fit hover:opacity-80">
      <StatusLabel status={last.status} brief />
      <span className="block pl-5 text-xs text-muted max-sm:hidden">
        <Time at={last.createdAt} />
      </span>
    </Link>
  );
}

export function JobTable({ jobs }: { jobs: Job[] }): ReactNode {
  const head = (
    <>
      <Th className="w-full">Job</Th>
      <Th className="max-md:hidden">Recent runs</Th>
      <Th className="sm:min-w-40 sm:pl-6">Last run</Th>
      {!source && <Th className="min-w-32 max-lg:hidden">Next run</Th>}
      <Th>
        <span className="sr-only">Launch</span>
      </Th>
    </>
  );
  return (
    <Table label="Jobs" head={head}>
      {jobs.map((job) => (
        <Row key={`${job.name} ${job.file}`}>
          <Td className="max-w-0 py-3">
            <div className="flex flex-wrap items-center gap-x-2">
              <Link href={paths.job(job.name)} className="stretched font-semibold wrap-anywhere">
                {job.name}
              </Link>
              <JobStateBadge job={job} />
            </div>
            <p className={cn('line-clamp-2 wrap-anywhere', job.problem ? 'text-bad' : 'text-muted')}>
              {job.problem ?? (job.definition ? job.definition.description : !source && HISTORY_ONLY)}
            </p>
          </Td>
          <Td className="max-md:hidden">
            <RunBars runs={job.recent} />
          </Td>
          <Td className="sm:pl-6">
            <LastRun job={job} />
          </Td>
          {!source && (
            <Td className="text-soft max-lg:hidden">
              <NextRun job={job.name} />
            </Td>
          )}
          <Td>
            <LaunchButton job={job} size="sm" />
          </Td>
        </Row>
      ))}
    </Table>
  );
}
