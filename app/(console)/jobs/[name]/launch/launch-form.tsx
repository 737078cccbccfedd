import { useMutation, useQuery } from '@tanstack/react-query';
import { Eye, Play } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useDebounce } from 'use-debounce';
import { ParameterFields } from '@/components/parameters/parameter-fields.tsx';
import { Button } from '@/components/ui/button.tsx';
import { ActionError } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import type { JobDescription } from '@/engine/views/job.ts';
import { client, refusalIn } from '@/lib/client.ts';
import { type ParameterTexts, withoutBlanks } from '@/lib/parameter-text.ts';
import { queries } from '@/lib/queries.ts';
import { source } from '@/lib/source.ts';
import { useBegin } from '@/lib/use-begin.ts';
import { useUploadObstacle } from '@/lib/use-upload.ts';
import { LaunchOutcome, outcomeOf } from './launch-outcome.tsx';
import { PreviewCard } from './preview-card.tsx';
import { SameCall } from './same-call.tsx';

export function LaunchForm({ job, initial }: { job: JobDescription; initial: ParameterTexts }): ReactNode {
  const [edits, setEdits] = useState<ParameterTexts>({});
  const texts = { ...initial, ...edits };
  const parameters = withoutBlanks(texts);
  const typed = JSON.stringify(parameters);
  const [settled] = useDebounce(typed, 300);
  const plan = useQuery(queries.launchPlan(job.name, { parameters: JSON.parse(settled) }));
  const planIsCurrent = typed === settled && !plan.isPlaceholderData;
  const outcome = plan.data && !plan.error ? outcomeOf(plan.data) : undefined;
  // A second run of finished work is asked for only if the operator has seen the warning for these very values.
  const next = planIsCurrent && outcome?.next === true;

  const launch = useBegin(() => client.operator.launch(job.name, { parameters, next }));
  const preview = useMutation({
    mutationFn: (step?: string) => client.operator.preview(job.name, { parameters, step }),
  });
  const uploading = useUploadObstacle();
  const chunkSteps = job.graph.nodes.filter((node) => node.kind === 'chunk').map((node) => node.name);

  const sent = refusalIn(launch.error)?.fields ?? refusalIn(preview.error)?.fields;
  const whileTyping = Object.entries((planIsCurrent && refusalIn(plan.error)?.fields) || {}).filter(
    ([name]) => texts[name],
  );
  const errors = sent ?? Object.fromEntries(whileTyping);
  const allBesideFields = sent && Object.keys(sent).every((name) => name in texts);

  function edit(name: string, text: string): void {
    setEdits((now) => ({ ...now, [name]: text }));
    launch.reset();
    if (preview.error) preview.reset();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    launch.mutate();
  }

  return (
    <>
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <Card title="Parameters">
          <form noValidate onSubmit={submit}>
            <div className="p-4">
              {job.parameters.length === 0 && <p className="text-muted">This job takes no parameters.</p>}
              <ParameterFields fields={job.parameters} texts={texts} errors={errors} onChange={edit} />
            </div>
            <div className="flex flex-col gap-3 border-t bg-sunken px-4 py-3">
              {launch.error && !allBesideFields ? <ActionError error={launch.error} /> : <LaunchOutcome plan={plan} />}
              <div className="flex justify-end gap-2">
                <Button
                  obstacle={
                    chunkSteps.length > 0
                      ? uploading
                      : source
                        ? 'Only the Java code can read its input.'
                        : 'This job has no step that reads records.'
                  }
                  busy={preview.isPending}
                  onClick={() => preview.mutate(undefined)}
                >
                  <Eye /> Preview
                </Button>
                <Button
                  type="submit"
                  variant="primary"
                  busy={launch.isPending || launch.isSuccess}
                  obstacle={uploading ?? (planIsCurrent ? outcome?.obstacle : null)}
                >
                  <Play /> {outcome?.verb ?? 'Launch'}
                </Button>
              </div>
            </div>
          </form>
        </Card>
        <SameCall job={job} parameters={parameters} next={outcome?.next === true} />
      </div>
      {!preview.isIdle && <PreviewCard preview={preview} steps={chunkSteps} />}
    </>
  );
}
