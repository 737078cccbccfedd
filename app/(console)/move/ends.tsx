import type { ReactNode } from 'react';
import { ParameterFields } from '@/components/parameters/parameter-fields.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Disclosure } from '@/components/ui/disclosure.tsx';
import { Choice, Field, Input } from '@/components/ui/form.tsx';
import { Segmented } from '@/components/ui/segmented.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { JobDescription } from '@/engine/views/job.ts';
import type { Editing } from './connection-picker.tsx';
import { TablePicker } from './table-picker.tsx';

const MODES = [
  { id: 'append', label: 'Append', hint: 'Adds the rows. One whose key is there already is refused.' },
  { id: 'upsert', label: 'Upsert', hint: 'Adds new rows, and overwrites those with the same key.' },
  {
    id: 'replace',
    label: 'Replace',
    hint: 'Deletes every row that is there. Readers see the old rows until all new ones are in.',
  },
];
const OF_FILE = ['format', 'delimiter', 'encoding', 'sheet', 'path', 'widths', 'markFormulas'];

interface EndsProps extends Editing {
  job: JobDescription;
  connections: ConnectionList;
  /** The target table does not exist. */
  isNew: boolean;
}

/** The source and the target, each with its own options. */
export function Ends({ job, connections, isNew, ...editing }: EndsProps): ReactNode {
  const { texts, errors, onChange } = editing;
  const has = (name: string): boolean => job.parameters.some((field) => field.name === name);
  const fields = (...names: string[]): ReactNode => {
    const chosen = job.parameters.filter(({ name }) => names.includes(name));
    const plain = chosen.map((field) => ({ ...field, identifying: false, required: false }));
    return chosen.length > 0 && <ParameterFields fields={plain} {...editing} />;
  };
  const more = (summary: string, ...names: string[]): ReactNode => (
    <Disclosure summary={summary} open={names.some((name) => errors[name]) || undefined}>
      {fields(...names)}
    </Disclosure>
  );
  const mode = texts.mode || (texts.incremental ? 'upsert' : 'append');
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      <Card title="Source">
        <div className="flex flex-col gap-4 p-4">
          {has('from') ? <TablePicker side="from" connections={connections.items} {...editing} /> : fields('input')}
          {fields('where')}
          {has('input') && more('Format and key', 'key', ...OF_FILE)}
          {has('from') &&
            more(has('incremental') ? 'Only what has changed, and the key' : 'Key', 'incremental', 'overlap', 'key')}
        </div>
      </Card>
      <Card title="Target">
        <div className="flex flex-col gap-4 p-4">
          {has('to') ? (
            <>
              <TablePicker side="to" connections={connections.items} isNew={isNew} {...editing} />
              {isNew && (
                <Choice
                  label="Create the table"
                  checked={texts.create === 'true'}
                  onChange={(yes) => onChange('create', `${yes}`)}
                >
                  With the columns below, and the source’s key if it has one.
                </Choice>
              )}
              <Field label="Mode" hint={MODES.find(({ id }) => id === mode)?.hint} error={errors.mode}>
                {() => (
                  <div>
                    <Segmented label="Mode" options={MODES} value={mode} onChange={(id) => onChange('mode', id)} />
                  </div>
                )}
              </Field>
            </>
          ) : (
            <>
              <Field
                label="File"
                hint="Its ending gives the format: csv, tsv, xlsx, json, jsonl or xml"
                error={errors.output}
              >
                {(control) => (
                  <Input
                    {...control}
                    value={texts.output ?? ''}
                    onChange={(event) => onChange('output', event.target.value)}
                    className="font-mono text-xs"
                  />
                )}
              </Field>
              {more('Format', ...OF_FILE)}
            </>
          )}
          {has('round') && (
            <Disclosure summary="Rounding">
              <Choice label="Round" checked={texts.round === 'true'} onChange={(yes) => onChange('round', `${yes}`)}>
                A value with more digits than its column keeps is rounded, and not refused.
              </Choice>
            </Disclosure>
          )}
          {more('Speed and checks', 'partitions', 'rowsPerSecond', 'chunkSize', 'skipLimit', 'verify')}
        </div>
      </Card>
    </div>
  );
}
