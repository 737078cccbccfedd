import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge, type Tone } from '@/components/ui/badge.tsx';
import { CodeBlock } from '@/components/ui/code.tsx';
import type { JsonSchema, OpenApiOperation } from '@/lib/api/openapi.ts';
import { Prose, SchemaFields } from './schema.tsx';

const METHOD_TONES: Record<string, Tone> = { GET: 'accent', POST: 'good', PUT: 'warn', DELETE: 'bad' };

interface OperationProps {
  method: string;
  path: string;
  operation: OpenApiOperation;
}

function curlOf({ method, path, operation }: OperationProps): string {
  const query = operation.parameters
    .filter((one) => one.in === 'query' && one.required)
    .map(({ name }) => `${name}={${name}}`);
  const url = `${window.location.origin}${[path, ...query].join('?')}`.replace(/\{(\w+)\}/g, (_, name) =>
    name.toUpperCase(),
  );
  const body = operation.requestBody?.content;
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}'${url}'`,
    operation['x-role'] !== 'anyone' && '-H "Authorization: Bearer $BATCHYARD_TOKEN"',
    body && (body['application/json'] ? '--json @body.json' : '-T FILE'),
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

function Part({ title, content }: { title: string; content?: Record<string, { schema: JsonSchema }> }): ReactNode {
  const [type, media] = Object.entries(content ?? {})[0] ?? [];
  return (
    <div className="min-w-0">
      <h3 className="mb-1.5 text-xs font-medium text-muted">{title}</h3>
      {media && type === 'application/json' ? (
        <SchemaFields schema={media.schema} />
      ) : (
        <p>{type ? `Bytes (${type})` : 'No content'}</p>
      )}
    </div>
  );
}

function Details(props: OperationProps): ReactNode {
  const { description, parameters, requestBody, responses } = props.operation;
  const [status, reply] = Object.entries(responses)[0] ?? [];
  return (
    <div className="grid gap-x-6 gap-y-4 border-t bg-sunken p-4 xl:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-4">
        {description && (
          <p>
            <Prose text={description} />
          </p>
        )}
        {Object.entries({ path: 'Path', query: 'Query', header: 'Headers' }).map(([place, title]) => {
          const here = parameters.filter((one) => one.in === place);
          const schema = {
            properties: Object.fromEntries(
              here.map(({ name, description, schema }) => [name, { ...schema, description }]),
            ),
            required: here.filter(({ required }) => required).map(({ name }) => name),
          };
          return here.length > 0 && <Part key={place} title={title} content={{ 'application/json': { schema } }} />;
        })}
        {requestBody && <Part title="Body" content={requestBody.content} />}
        <CodeBlock text={curlOf(props)} label="the curl command" className="bg-surface" />
      </div>
      <Part title={`Reply: ${status}`} content={reply?.content} />
    </div>
  );
}

export function Operation(props: OperationProps): ReactNode {
  const { method, path, operation } = props;
  const [open, setOpen] = useState(false);
  return (
    <details className="group/operation" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex list-none flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5 -outline-offset-2 hover:bg-sunken [&::-webkit-details-marker]:hidden">
        <Badge tone={METHOD_TONES[method]} className="w-14 justify-center font-mono">
          {method}
        </Badge>
        <code className="text-xs wrap-anywhere max-xl:flex-1 xl:w-96">{path}</code>
        <span className="text-soft max-xl:order-last max-xl:w-full xl:flex-1">{operation.summary}</span>
        <Badge className="capitalize">{operation['x-role']}</Badge>
        <ChevronRight className="size-3.5 text-muted transition-transform group-open/operation:rotate-90" />
      </summary>
      {open && <Details {...props} />}
    </details>
  );
}
