import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { Choice } from '@/components/ui/form.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import { refusalIn } from '@/lib/client.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { ConnectionPicker } from './connection-picker.tsx';
import { type FeedTable, FeedTablesCard, tablesText } from './feed-tables-card.tsx';
import type { Kind } from './kinds.ts';
import { RunBar } from './run-bar.tsx';
import { useTrial } from './use-trial.ts';

const CHOICES = ['create', 'replace', 'round'];

interface FeedFormProps {
  kind: Kind;
  job: JobDescription;
  connections: ConnectionList;
}

/** Sets up the built-in change feed. It runs until it is stopped, so there is nothing to schedule. */
export function FeedForm({ kind, job, connections }: FeedFormProps): ReactNode {
  const [texts, setTexts] = useState<ParameterTexts>({});
  const [tables, setTables] = useState<FeedTable[]>([]);
  const trial = useTrial(job, { ...texts, tables: tablesText(tables) });
  const errors = refusalIn(trial.error)?.fields ?? {};

  function onChange(name: string, text: string): void {
    if (name === 'from') setTables([]);
    setTexts((now) => ({ ...now, [name]: text }));
    trial.launch.reset();
  }
  const editing = { texts, errors, onChange, connections: connections.items };

  return (
    <>
      <div className="grid gap-4 lg:grid-cols-2">
        <Card title="Source">
          <div className="flex flex-col gap-4 p-4">
            <ConnectionPicker side="from" brand="postgres" {...editing} />
            <p className="text-muted">
              The feed copies the tables, and then applies every insert, update and delete until you stop it. The source
              needs <code className="font-mono text-xs">wal_level = logical</code>.
            </p>
            <p className="text-muted">
              While a feed is stopped or failed, the source keeps its log for it, which can fill the disk. Abandon the
              run to remove the feed.
            </p>
          </div>
        </Card>
        <Card title="Target">
          <div className="flex flex-col gap-2 p-4">
            <ConnectionPicker side="to" {...editing} />
            {job.parameters
              .filter(({ name }) => CHOICES.includes(name))
              .map(({ name, schema }) => (
                <Choice
                  key={name}
                  label={String(schema.title)}
                  checked={texts[name] === 'true'}
                  onChange={(yes) => onChange(name, `${yes}`)}
                >
                  {String(schema.description)}.
                </Choice>
              ))}
          </div>
        </Card>
      </div>
      {texts.from && (
        <FeedTablesCard
          connection={texts.from}
          tables={tables}
          mapping={trial.preview?.mapping}
          error={errors.tables}
          onChange={(now) => {
            setTables(now);
            trial.launch.reset();
          }}
        />
      )}
      <RunBar
        trial={trial}
        verb={kind.verb}
        prompt="Choose a source, a target and the tables to follow."
        warning={
          texts.replace === 'true' && {
            title: `Replace every row of ${tables.map(({ from, to }) => to || from).join(', ')}?`,
            description: `As a new feed begins, it deletes the rows that ${texts.to} has there, and then copies the source's.`,
          }
        }
      />
    </>
  );
}
