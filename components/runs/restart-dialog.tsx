'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { client } from '@/lib/client.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { RECURS, recordPlace } from '@/lib/runs.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { useUploadObstacle } from '@/lib/use-upload.ts';
import { ChangedParameters } from '../parameters/changed-parameters.tsx';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/form.tsx';
import { Loaded } from '../ui/states.tsx';
import type { RunDialogProps } from './end-dialogs.tsx';
import { PlanSteps } from './restart-plan.tsx';

/** `intent` is the way of mending that the operator has already chosen. */
export function RestartDialog({
  execution,
  intent,
  onClose,
}: RunDialogProps & { intent?: 'skip' | 'mend' }): ReactNode {
  const { id, job, attempt, failure } = execution;
  const plan = useQuery(queries.restartPlan(id));
  const [parameters, setParameters] = useState<ParameterTexts>({});
  const uploading = useUploadObstacle();
  const [skip, setSkip] = useState(intent === 'skip');
  const [accept, setAccept] = useState(false);
  const restart = useBegin(() =>
    client.operator.restart(id, {
      parameters,
      skipFailedRecord: skip,
      acceptChangedInput: accept && failure?.kind === 'input-changed',
      acceptChangedTarget: accept && failure?.kind === 'target-changed',
    }),
  );
  const obstacle = plan.data ? (plan.data.obstacle ?? uploading) : 'The plan has not loaded yet.';

  return (
    <Dialog
      wide
      title={`Restart ${job} #${id}`}
      description={`This is what attempt ${attempt + 1} will do.`}
      onClose={onClose}
      state={restart}
      confirm={{ label: skip ? 'Skip the record and restart' : 'Restart', obstacle, run: restart.mutate }}
    >
      <Loaded query={plan}>
        {({ obstacle, notices, steps, skippableRecord }) => (
          <>
            {obstacle && !restart.isPending && !restart.isSuccess && <Callout tone="bad">{obstacle}</Callout>}
            {failure && RECURS[failure.kind] && <Callout tone="warn">{RECURS[failure.kind]}</Callout>}
            {notices.map((notice) => (
              <Callout key={notice} tone="warn">
                {notice}
              </Callout>
            ))}
            <PlanSteps steps={steps} />
            {skippableRecord && (
              <Choice label={`Skip ${recordPlace(skippableRecord)}`} checked={skip} onChange={setSkip}>
                It joins the skipped records, where you can correct and replay it.
                <code className="mt-1 line-clamp-2 text-xs text-soft">{skippableRecord.content}</code>
              </Choice>
            )}
            {failure?.kind === 'input-changed' && (
              <Choice label="Resume although the input has changed" checked={accept} onChange={setAccept}>
                Changes before the checkpoint are not loaded. If records were added or removed there, others may be
                missed or read twice. Start over is the safe way.
              </Choice>
            )}
            {failure?.kind === 'target-changed' && (
              <Choice label="Resume from what the target holds" checked={accept} onChange={setAccept}>
                Choose this if the database was restored from a backup. If the job points at the wrong database, mend
                that instead.
              </Choice>
            )}
            <ChangedParameters
              execution={execution}
              open={intent === 'mend'}
              error={restart.error}
              onChange={setParameters}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
