import { useQuery } from '@tanstack/react-query';
import { Pencil, Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '@/components/schedules/buttons.tsx';
import { Outcome } from '@/components/schedules/outcome.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import type { Schedule } from '@/engine/views/schedule.ts';
import { client } from '@/lib/client.ts';
import { paths } from '@/lib/paths.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { routeOf } from './kinds.ts';

interface SavedMovesProps {
  job: string;
  editing: Schedule | undefined;
  onEdit: (schedule: Schedule | undefined) => void;
}

export function SavedMoves({ job, editing, onEdit }: SavedMovesProps): ReactNode {
  const items = useQuery(unattended.schedules({ job, kind: ['cron'] })).data?.items ?? [];
  if (items.length === 0) return null;
  const head = ['Name', 'Moves', 'Runs', 'Last run', 'Actions'].map((title) => (
    <Th key={title} numeric={title === 'Actions'}>
      {title}
    </Th>
  ));
  return (
    <Card title="Saved">
      <Table label="Saved" head={head} className="max-sm:stacked">
        {items.map((schedule) => {
          const { id, name, parameters, paused, words, last } = schedule;
          const isEdited = id === editing?.id;
          return (
            <Row key={id} selected={isEdited} className="*:py-1.5">
              <Td className="max-sm:w-full">
                <Link href={paths.schedule(job, id)} className="link font-medium">
                  {name}
                </Link>
              </Td>
              <Td className="text-soft max-sm:w-full">
                {routeOf(parameters)}
                {parameters.mode ? `, ${parameters.mode}` : ''}
              </Td>
              <Td className="text-soft max-sm:w-full">{paused ? 'By hand' : words}</Td>
              <Td className="max-sm:flex-1">
                {last ? <Outcome firing={last} /> : <span className="text-muted">Never run</span>}
              </Td>
              <Td>
                <div className="flex justify-end gap-1.5">
                  <Action
                    size="sm"
                    label={`Run ${name}`}
                    done={`${name} is starting`}
                    act={() => client.schedules.fire(job, id)}
                  >
                    <Play /> Run
                  </Action>
                  <Button
                    size="sm"
                    variant="ghost"
                    aria-label={`${isEdited ? 'Stop editing' : 'Edit'} ${name}`}
                    onClick={() => onEdit(isEdited ? undefined : schedule)}
                  >
                    {isEdited ? <X /> : <Pencil />} {isEdited ? 'Close' : 'Edit'}
                  </Button>
                </div>
              </Td>
            </Row>
          );
        })}
      </Table>
    </Card>
  );
}
