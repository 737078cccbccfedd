import { useQuery } from '@tanstack/react-query';
import { Pencil, Redo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { STATUSES, StatusIcon } from '@/components/runs/status.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Checkbox } from '@/components/ui/form.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { withoutPlace } from '@/engine/views/place.ts';
import type { SkipGroup, SkippedRecord } from '@/engine/views/skipped.ts';
import { client } from '@/lib/client.ts';
import { cn } from '@/lib/cn.ts';
import { formatCount, plural } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { queries } from '@/lib/queries.ts';
import { recordName } from '@/lib/runs.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { type Selection, useSelection } from '@/lib/use-selection.ts';
import { usePaging } from '@/lib/use-url-state.ts';
import { CorrectDialog } from './correct-dialog.tsx';

function RecordRow({
  record,
  selection,
  onOpen,
}: {
  record: SkippedRecord;
  selection: Selection;
  onOpen: () => void;
}): ReactNode {
  const { id, content, message, source, corrected, replay } = record;
  const name = recordName(record);
  const selected = selection.ids.includes(id);
  return (
    <li className={cn('flex gap-3 px-4 py-2.5', selected ? 'bg-accent-tint/60' : 'hover:bg-sunken')}>
      <Checkbox
        aria-label={`Select ${name}`}
        disabled={replay !== null}
        checked={selected}
        onChange={() => selection.toggle(id)}
        className="mt-0.5 disabled:invisible"
      />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <p className="font-medium tabular-nums first-letter:uppercase">{name}</p>
          {corrected && <Badge tone="accent">Corrected</Badge>}
          {replay && (
            <Link
              href={paths.execution(replay.executionId)}
              className="flex items-center gap-1 text-xs text-soft hover:underline"
            >
              <StatusIcon status={replay.status} className="size-3" /> Replay #{replay.executionId}:{' '}
              {STATUSES[replay.status].word.toLowerCase()}
            </Link>
          )}
        </div>
        <code className="mt-0.5 line-clamp-2 text-xs/5 wrap-anywhere text-soft">{content}</code>
        <p className={cn('line-clamp-2 text-xs/5 wrap-anywhere', replay ? 'text-muted' : 'text-bad')}>
          {withoutPlace(message, source)}
        </p>
      </div>
      <Button size="sm" variant="ghost" aria-label={`${replay ? 'View' : 'Correct'} ${name}`} onClick={onOpen}>
        {replay ? (
          'View'
        ) : (
          <>
            <Pencil /> <span className="max-sm:hidden">Correct</span>
          </>
        )}
      </Button>
    </li>
  );
}

/** `ids` names the records to replay; if it is empty, all of the group that no replay has taken. */
function ReplayDialog({
  id,
  group,
  ids,
  onClose,
}: {
  id: number;
  group: SkipGroup;
  ids: number[];
  onClose: () => void;
}): ReactNode {
  const replay = useBegin(() => client.operator.replay(id, ids.length > 0 ? { ids } : { groupId: group.id }));
  const [count] = useState(ids.length || group.count - group.replayedCount);
  return (
    <Dialog
      title={`Replay ${plural(count, 'record')}?`}
      description={`A new run feeds them, with any corrections, through the processor and writer of ${group.step}. One that fails again is kept among that run’s skipped records.`}
      onClose={onClose}
      state={replay}
      confirm={{ label: 'Replay', run: replay.mutate }}
    />
  );
}

export function Records({ id, group }: { id: number; group: SkipGroup }): ReactNode {
  const paging = usePaging();
  const query = useQuery(queries.skipped(id, { groupId: group.id, after: paging.after, limit: 25 }));
  const selection = useSelection(query.data?.items.filter(({ replay }) => !replay).map((record) => record.id) ?? []);
  const [opened, setOpened] = useState<SkippedRecord | null>(null);
  const [replaying, setReplaying] = useState<number[] | null>(null);
  const waiting = group.count - group.replayedCount;
  return (
    <div>
      <div className="flex min-h-12 items-center gap-3 border-b px-4">
        <Checkbox aria-label="Select all on this page" checked={selection.all} onChange={selection.toggleAll} />
        <p className="flex-1 text-muted">{plural(group.count, 'record')} with this cause</p>
        <Button
          size="sm"
          obstacle={group.obstacle ?? (waiting === 0 ? 'All of them have been replayed.' : null)}
          onClick={() => setReplaying(selection.ids)}
        >
          <Redo2 />{' '}
          {selection.ids.length > 0
            ? `Replay ${selection.ids.length} selected`
            : `Replay all${waiting > 0 ? ` ${formatCount(waiting)}` : ''}`}
        </Button>
      </div>
      <Loaded query={query}>
        {({ items, next }) => (
          <>
            <ul aria-label="Skipped records" className="divide-y">
              {items.map((record) => (
                <RecordRow key={record.id} record={record} selection={selection} onOpen={() => setOpened(record)} />
              ))}
            </ul>
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
      {opened && <CorrectDialog skipped={opened} replayObstacle={group.obstacle} onClose={() => setOpened(null)} />}
      {replaying && <ReplayDialog id={id} group={group} ids={replaying} onClose={() => setReplaying(null)} />}
    </div>
  );
}
