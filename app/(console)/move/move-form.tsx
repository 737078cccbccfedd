import { Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { LoadingRows } from '@/components/ui/states.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import type { Schedule } from '@/engine/views/schedule.ts';
import { refusalIn } from '@/lib/client.ts';
import { initialTexts, type ParameterTexts } from '@/lib/parameter-text.ts';
import { type Columns, ColumnsCard, columnsText } from './columns-card.tsx';
import { Ends } from './ends.tsx';
import { type Kind, routeOf } from './kinds.ts';
import { RowsCard } from './rows-card.tsx';
import { RunBar } from './run-bar.tsx';
import { SaveDialog } from './save-dialog.tsx';
import { useTrial } from './use-trial.ts';

/** A change of these gives other columns. */
const OF_TABLE = ['from', 'fromTable'];
const OF_FILE = ['input', 'format', 'delimiter', 'sheet', 'path', 'widths'];

interface MoveFormProps {
  kind: Kind;
  job: JobDescription;
  connections: ConnectionList;
  saved: Schedule | undefined;
}

export function MoveForm({ kind, job, connections, saved }: MoveFormProps): ReactNode {
  const [texts, setTexts] = useState(() => initialTexts(job.parameters, saved?.parameters ?? {}));
  const [edited, setEdited] = useState<Columns>();
  const [isSaving, setSaving] = useState(false);
  const trial = useTrial(job, texts);
  const { parameters, preview, launch } = trial;
  const mapping = preview?.mapping;
  const columns = edited ?? mapping?.columns;
  // Values with placeholders, such as {{date}}, cannot be previewed, but they can be saved.
  const hasPlaceholders = trial.isFilled && Object.values(parameters).some((text) => text.includes('{{'));

  function edit(name: string, text: string): void {
    const change: ParameterTexts = { [name]: text };
    if (('input' in texts ? OF_FILE : OF_TABLE).includes(name)) {
      change.columns = '';
      setEdited(undefined);
    }
    // The target is named after the source for as long as no one has named it.
    const namesake = (table = ''): string => ('output' in texts ? `${connections.outputFolder}/${table}.csv` : table);
    const other = 'output' in texts ? 'output' : 'toTable';
    if (name === 'fromTable' && (!texts[other] || texts[other] === namesake(texts.fromTable)))
      change[other] = namesake(text);
    setTexts((now) => ({ ...now, ...change }));
    launch.reset();
  }

  return (
    <>
      <Ends
        job={job}
        connections={connections}
        isNew={'to' in texts && mapping?.targetColumns === null}
        texts={texts}
        errors={refusalIn(trial.error)?.fields ?? {}}
        onChange={edit}
      />
      {columns && (
        <ColumnsCard
          columns={columns}
          mapping={mapping}
          toTable={'to' in texts}
          onChange={(now) => {
            setEdited(now);
            edit('columns', columnsText(now));
          }}
        />
      )}
      {trial.isLoading && (
        <Card title="Preview">
          <LoadingRows />
        </Card>
      )}
      {preview && <RowsCard preview={preview} isStale={trial.isStale} />}
      <RunBar
        trial={trial}
        verb={kind.verb}
        prompt="Choose a source and a target, to see their columns and the first rows."
        warning={
          texts.mode === 'replace' &&
          Boolean(mapping?.targetColumns) && {
            title: `Replace every row of ${texts.toTable}?`,
            description: `${routeOf(parameters)}. The rows that it has now are deleted once all new ones are loaded.`,
          }
        }
      >
        <Button obstacle={hasPlaceholders ? null : trial.obstacle} onClick={() => setSaving(true)}>
          <Save /> {saved ? 'Save changes' : 'Save or schedule'}
        </Button>
      </RunBar>
      {isSaving && <SaveDialog job={job.name} parameters={parameters} saved={saved} onClose={() => setSaving(false)} />}
    </>
  );
}
