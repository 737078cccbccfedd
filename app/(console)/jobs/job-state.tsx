import { Archive, FileX, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Button, ButtonLink, type ButtonLook } from '@/components/ui/button.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import type { Job } from '@/engine/views/job.ts';
import { cn } from '@/lib/cn.ts';
import { paths } from '@/lib/paths.ts';
import { source } from '@/lib/source.ts';

export const HISTORY_ONLY = source
  ? 'To launch it here, the source needs control and a command for it in the config.'
  : 'No file defines this job any more. Its history is kept.';

export function JobStateBadge({ job }: { job: Job }): ReactNode {
  if (job.state === 'broken')
    return (
      <Badge tone="bad">
        <FileX /> Does not load
      </Badge>
    );
  return (
    job.state === 'history-only' &&
    !source && (
      <Badge>
        <Archive /> History only
      </Badge>
    )
  );
}

export function JobProblem({ job }: { job: Job }): ReactNode {
  if (job.state === 'history-only') return !source && <Callout icon={Archive}>{HISTORY_ONLY}</Callout>;
  return (
    job.state === 'broken' && (
      <Callout tone="bad" title={job.file}>
        <pre className="my-2 text-xs/5 whitespace-pre-wrap text-ink">{job.problem}</pre>
        Mend the file and save it. It is loaded again by itself.
      </Callout>
    )
  );
}

export function LaunchButton({ job, ...look }: { job: Job } & ButtonLook): ReactNode {
  const shared = {
    ...look,
    'aria-label': `Launch ${job.name}`,
    children: (
      <>
        <Play /> <span className={cn(look.size === 'sm' && 'max-sm:hidden')}>Launch</span>
      </>
    ),
  };
  const barred = useRoleObstacle();
  if (barred) return <Button {...shared} obstacle={barred} />;
  if (job.state === 'ready') return <ButtonLink {...shared} href={paths.launch(job.name)} />;
  return <Button {...shared} obstacle={job.state === 'broken' ? 'Its file does not load.' : HISTORY_ONLY} />;
}
