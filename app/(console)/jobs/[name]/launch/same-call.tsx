import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import type { JobDescription } from '@/engine/views/job.ts';
import { cliCommand, curlCommand } from '@/lib/commands.ts';
import type { ParameterTexts } from '@/lib/parameter-text.ts';
import { source } from '@/lib/source.ts';

export function SameCall({
  job,
  parameters,
  next,
}: {
  job: JobDescription;
  parameters: ParameterTexts;
  next: boolean;
}): ReactNode {
  const secrets = job.parameters.filter((field) => field.secret && field.name in parameters);
  const call = {
    job: job.name,
    next,
    parameters: { ...parameters, ...Object.fromEntries(secrets.map(({ name }) => [name, 'SECRET'])) },
  };
  return (
    <Card title="The same from a script">
      <div className="flex flex-col gap-1.5 p-4">
        {!source && (
          <>
            <h3 className="text-xs text-muted">Command line</h3>
            <CodeBlock text={cliCommand(call)} label="the command" />
          </>
        )}
        <h3 className="not-first:mt-2.5 text-xs text-muted">HTTP</h3>
        <CodeBlock text={curlCommand(call, window.location.origin)} label="the curl call" />
      </div>
    </Card>
  );
}
