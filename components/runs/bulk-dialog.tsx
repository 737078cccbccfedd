'use client';

import { useMutation } from '@tanstack/react-query';
import { CircleCheck, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BulkOutcome, BulkRequest } from '@/engine/views/actions.ts';
import type { Execution } from '@/engine/views/execution.ts';
import { plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Link } from '../ui/link.tsx';
import { ABANDON_MEANS } from './end-dialogs.tsx';
import { Identity } from './parameter-chips.tsx';

const ACTIONS = {
  stop: {
    verb: 'Stop',
    done: 'Asked to stop',
    means: 'Each stops at its next commit. Nothing is lost, and each can be restarted.',
  },
  restart: {
    verb: 'Restart',
    done: 'Restarted',
    means: 'Each passes over its completed steps and resumes after its last commit.',
  },
  abandon: { verb: 'Abandon', done: 'Abandoned', means: ABANDON_MEANS },
};

interface BulkDialogProps {
  action: BulkRequest['action'];
  executions: Execution[];
  run: () => Promise<BulkOutcome[]>;
  onClose: (acted: boolean) => void;
}

function Outcome({ outcome: { id, executionId, refusal }, done }: { outcome: BulkOutcome; done: string }): ReactNode {
  return (
    <p className="mt-1 flex gap-1.5 text-soft">
      {refusal ? (
        <CircleSlash className="mt-0.75 size-3.5 text-warn" />
      ) : (
        <CircleCheck className="mt-0.75 size-3.5 text-good" />
      )}
      {refusal?.message ?? done}
      {!refusal && executionId && executionId !== id && (
        <Link href={paths.execution(executionId)} className="link">
          as #{executionId}
        </Link>
      )}
    </p>
  );
}

/** Asks, acts, and then gives the outcome for each execution. */
export function BulkDialog({ action, executions, run, onClose }: BulkDialogProps): ReactNode {
  const { verb, done, means } = ACTIONS[action];
  const mutation = useMutation({ mutationFn: run });
  const outcomes = mutation.data;
  const able = executions.filter((execution) => !execution.obstacles[action]).length;
  const ids = (outcomes ?? executions).map(({ id }) => id);
  return (
    <Dialog
      title={
        outcomes
          ? `${done}: ${outcomes.filter(({ refusal }) => !refusal).length} of ${outcomes.length}`
          : `${verb} ${plural(able, 'execution')}?`
      }
      description={!outcomes && means}
      onClose={() => onClose(mutation.isSuccess)}
      state={mutation}
      confirm={outcomes ? undefined : { label: verb, danger: action === 'abandon', run: mutation.mutate }}
    >
      <ul className="divide-y rounded-lg border empty:hidden">
        {ids.map((id) => {
          const execution = executions.find((other) => other.id === id);
          const outcome = outcomes?.find((other) => other.id === id);
          const obstacle = execution?.obstacles[action];
          return (
            <li key={id} className="px-3 py-2">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <Link href={paths.execution(id)} className="font-medium hover:underline">
                  {execution?.job} <span className="font-normal text-muted">#{id}</span>
                </Link>
                {execution && <Identity execution={execution} />}
              </div>
              {outcome ? (
                <Outcome outcome={outcome} done={done} />
              ) : (
                obstacle && <p className="mt-1 text-xs text-warn">Left as it is. {obstacle}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
