'use client';

import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { client } from '@/lib/client.ts';
import { plural } from '@/lib/format.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { useUploadObstacle } from '@/lib/use-upload.ts';
import { ChangedParameters } from '../parameters/changed-parameters.tsx';
import { Callout } from '../ui/callout.tsx';
import { Code } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/form.tsx';
import { Loaded } from '../ui/states.tsx';
import type { RunDialogProps } from './end-dialogs.tsx';

export function StartOverDialog({ execution, onClose }: RunDialogProps): ReactNode {
  const { id, job } = execution;
  const plan = useQuery(queries.restartPlan(id));
  const [parameters, setParameters] = useState<ParameterTexts>({});
  const uploading = useUploadObstacle();
  const [acceptDuplicates, setAcceptDuplicates] = useState(false);
  const startOver = useBegin(() => client.operator.startOver(id, { parameters, acceptDuplicates }));
  const known = plan.data?.startOver;
  const duplicates = known && !known.undo && known.writtenTwice.length > 0;
  const unconfirmed = duplicates && !acceptDuplicates ? 'First confirm that records may be written twice.' : null;
  const obstacle = known ? (known.obstacle ?? unconfirmed ?? uploading) : 'The plan has not loaded yet.';

  return (
    <Dialog
      wide
      title={`Start ${job} #${id} over`}
      description="Every step runs again from its first record. Use this when records that were already read were wrong."
      onClose={onClose}
      state={startOver}
      confirm={{ label: 'Start over', danger: duplicates, obstacle, run: startOver.mutate }}
    >
      <Loaded query={plan}>
        {({ startOver: { undo, writtenTwice } }) => {
          const written = writtenTwice
            .map(({ step, writeCount }) => `${step} has written ${plural(writeCount, 'record')}.`)
            .join(' ');
          return (
            <>
              {undo && (
                <Callout
                  tone="accent"
                  icon={Undo2}
                  title={
                    <>
                      The undo step <Code>{undo}</Code> runs first
                    </>
                  }
                >
                  {written} The job uses that step to take back what earlier attempts wrote.
                </Callout>
              )}
              {!undo && !duplicates && <Callout>Nothing is committed that would be written twice.</Callout>}
              {duplicates && (
                <>
                  <Callout tone="warn" title="This job has no undo step">
                    {written} Unless you have removed them yourself, they will be written twice.
                  </Callout>
                  <Choice
                    label="I have removed them, or accept duplicates"
                    checked={acceptDuplicates}
                    onChange={setAcceptDuplicates}
                  />
                </>
              )}
              <ChangedParameters execution={execution} open error={startOver.error} onChange={setParameters} />
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
