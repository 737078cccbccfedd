import { useQuery } from '@tanstack/react-query';
import { Play, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDebounce } from 'use-debounce';
import { Button } from '@/components/ui/button.tsx';
import { ActionError, Callout } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { LoadingRows } from '@/components/ui/states.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import type { Schedule } from '@/engine/views/schedule.ts';
import { client, refusalIn } from '@/lib/client.ts';
import { initialTexts, type ParameterTexts, withoutBlanks } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { LaunchOutcome, outcomeOf } from '../jobs/[name]/launch/launch-outcome.tsx';
import { type Columns, ColumnsCard, columnsText } from './columns-card.tsx';
import { Ends } from './ends.tsx';
import { type Kind, routeOf } from './kinds.ts';
import { RowsCard } from './rows-card.tsx';
import { SaveDialog } from './save-dialog.tsx';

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
  const [dialog, setDialog] = useState<'save' | 'replace'>();
  const parameters = withoutBlanks(texts);
  const typed = JSON.stringify(parameters);
  const [settled] = useDebounce(typed, 500);
  const request = { parameters: JSON.parse(settled) };
  const enabled = job.parameters.every(({ name, required }) => !required || request.parameters[name]);
  const preview = useQuery({ ...queries.preview(job.name, { ...request, limit: 10 }), enabled });
  const plan = useQuery({
    ...queries.launchPlan(job.name, request),
    enabled: enabled && preview.isSuccess && !preview.isPlaceholderData,
    refetchInterval: false,
  });
  const outcome = plan.data && !plan.error ? outcomeOf(plan.data) : undefined;
  const launch = useBegin(() => client.operator.launch(job.name, { parameters, next: outcome?.next === true }));

  const shown = enabled ? preview.data : undefined;
  const mapping = shown?.mapping;
  const columns = edited ?? mapping?.columns;
  const isStale = typed !== settled || preview.isPlaceholderData || preview.isLoading;
  const error = enabled ? preview.error : null;
  const unready = enabled
    ? isStale
      ? 'The preview is on its way.'
      : (error?.message ?? mapping?.problems[0])
    : 'Choose a source and a target.';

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
        errors={refusalIn(error)?.fields ?? {}}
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
      {preview.isLoading && (
        <Card title="Preview">
          <LoadingRows />
        </Card>
      )}
      {shown && <RowsCard preview={shown} isStale={isStale} />}
      <div className="sticky bottom-3 z-10 flex flex-wrap items-center gap-3 rounded-lg border bg-surface p-3 shadow-float">
        <div className="min-w-0 flex-[1_1_20rem]">
          {(launch.error ?? error) ? (
            <ActionError error={launch.error ?? error} />
          ) : mapping?.problems.length ? (
            <Callout tone="warn" title="Not ready to run">
              <span className="whitespace-pre-line">{mapping.problems.slice(0, 4).join('\n')}</span>
            </Callout>
          ) : enabled ? (
            <LaunchOutcome plan={plan} />
          ) : (
            <p className="px-1 text-muted">Choose a source and a target, to see their columns and the first rows.</p>
          )}
        </div>
        {/* Values with placeholders, such as {{date}}, cannot be previewed, but they can be saved. */}
        <Button obstacle={enabled && typed.includes('{{') ? null : unready} onClick={() => setDialog('save')}>
          <Save /> {saved ? 'Save changes' : 'Save or schedule'}
        </Button>
        <Button
          variant="primary"
          busy={launch.isPending || launch.isSuccess}
          obstacle={unready ?? (plan.isPlaceholderData || !outcome ? 'Checking for earlier runs.' : outcome.obstacle)}
          onClick={() => (texts.mode === 'replace' && mapping?.targetColumns ? setDialog('replace') : launch.mutate())}
        >
          <Play /> {outcome && outcome.verb !== 'Launch' ? outcome.verb : kind.verb}
        </Button>
      </div>
      {dialog === 'save' && (
        <SaveDialog job={job.name} parameters={parameters} saved={saved} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'replace' && (
        <Dialog
          title={`Replace every row of ${texts.toTable}?`}
          description={`${routeOf(parameters)}. The rows that it has now are deleted once all new ones are loaded.`}
          confirm={{ label: 'Replace', danger: true, run: () => launch.mutate() }}
          state={launch}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
