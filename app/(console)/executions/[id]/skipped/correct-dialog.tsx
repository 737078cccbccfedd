import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ErrorChain } from '@/components/runs/error-chain.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Callout } from '@/components/ui/callout.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Disclosure } from '@/components/ui/disclosure.tsx';
import { Field, Textarea } from '@/components/ui/form.tsx';
import { withoutPlace } from '@/engine/views/place.ts';
import type { SkippedRecord } from '@/engine/views/skipped.ts';
import { client } from '@/lib/client.ts';
import { cn } from '@/lib/cn.ts';
import { formatValue } from '@/lib/format.ts';
import { fieldsOf, parseLike } from '@/lib/record-fields.ts';
import { recordPlace } from '@/lib/runs.ts';
import { useBegin } from '@/lib/use-begin.ts';

const WHOLE = 'The record';

interface CorrectDialogProps {
  skipped: SkippedRecord;
  replayObstacle: string | null;
  onClose: () => void;
}

export function CorrectDialog({ skipped, replayObstacle, onClose }: CorrectDialogProps): ReactNode {
  const { id, executionId, record, content, message, errors, replay: taken } = skipped;
  const named = fieldsOf(record);
  const fields = named ?? { [WHOLE]: record };
  const [edits, setEdits] = useState(new Map<string, string>());

  async function saveEdits(): Promise<void> {
    if (edits.size === 0) return;
    const changed = Object.fromEntries([...edits].map(([name, typed]) => [name, parseLike(fields[name], typed, name)]));
    await client.operator.correctSkipped(executionId, id, named ? { ...named, ...changed } : changed[WHOLE]);
  }
  const save = useMutation({ mutationFn: saveEdits, onSuccess: onClose });
  const replay = useBegin(async () => {
    await saveEdits();
    return client.operator.replay(executionId, { ids: [id] });
  });

  return (
    <Dialog
      wide
      title={`${taken ? 'Replayed:' : 'Correct'} ${recordPlace(skipped)}`}
      onClose={onClose}
      state={{ isPending: replay.isPending, error: (save.submittedAt > replay.submittedAt ? save : replay).error }}
      confirm={taken ? undefined : { label: 'Save and replay', obstacle: replayObstacle, run: replay.mutate }}
      otherAction={
        !taken && (
          <Button busy={save.isPending} onClick={() => save.mutate()}>
            Save
          </Button>
        )
      }
    >
      <Callout tone="bad">{withoutPlace(message, skipped.source)}</Callout>
      <div className={cn('grid gap-x-4 gap-y-3', named && 'sm:grid-cols-2')}>
        {Object.entries(fields).map(([name, value]) => (
          <Field key={name} label={name}>
            {(control) => (
              <Textarea
                {...control}
                rows={1}
                spellCheck={false}
                readOnly={taken !== null}
                value={edits.get(name) ?? formatValue(value)}
                onChange={(event) => setEdits(new Map(edits).set(name, event.target.value))}
                className={cn(
                  'field-sizing-content resize-none font-mono text-xs/5',
                  edits.has(name) && 'border-accent-solid bg-accent-tint/50',
                )}
              />
            )}
          </Field>
        ))}
      </div>
      <Disclosure summary="The record as it was read, and the error in full">
        <CodeBlock text={content} label="the record as it was read" className="mb-3" />
        <ErrorChain errors={errors} />
      </Disclosure>
    </Dialog>
  );
}
