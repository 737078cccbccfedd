import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { Button } from '@/components/ui/button.tsx';
import { ActionError } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Textarea } from '@/components/ui/form.tsx';
import type { Execution } from '@/engine/views/execution.ts';
import { client } from '@/lib/client.ts';
import { queries } from '@/lib/queries.ts';

export function Note({ execution: { id, note } }: { execution: Execution }): ReactNode {
  const cache = useQueryClient();
  const [draft, setDraft] = useState<string | null>(null);
  const save = useMutation({
    mutationFn: () => client.operator.setNote(id, draft?.trim() || null),
    async onSuccess() {
      await cache.refetchQueries({ queryKey: queries.execution(id).queryKey });
      setDraft(null);
    },
  });
  const edit = (
    <Button size="sm" variant="ghost" obstacle={useRoleObstacle()} onClick={() => setDraft(note ?? '')}>
      {note ? 'Edit the note' : 'Add a note'}
    </Button>
  );
  return (
    <Card title="Note" actions={draft === null && edit}>
      <div className="flex flex-col gap-2 px-4 py-3">
        {draft === null ? (
          <p className={note ? 'whitespace-pre-wrap wrap-anywhere' : 'text-muted'}>
            {note ?? 'Tell the next operator what you found.'}
          </p>
        ) : (
          <>
            <Textarea
              autoFocus
              aria-label="Text of the note"
              rows={4}
              value={draft}
              onChange={(event) => setDraft(event.target.value)}
            />
            <ActionError error={save.error} />
            <div className="flex justify-end gap-2">
              <Button size="sm" onClick={() => setDraft(null)}>
                Cancel
              </Button>
              <Button size="sm" variant="primary" busy={save.isPending} onClick={() => save.mutate()}>
                Save
              </Button>
            </div>
          </>
        )}
      </div>
    </Card>
  );
}
