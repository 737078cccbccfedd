'use client';

import { useQuery } from '@tanstack/react-query';
import { Download, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Code, CodeBlock } from '@/components/ui/code.tsx';
import { Disclosure } from '@/components/ui/disclosure.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { SearchInput } from '@/components/ui/search-input.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import type { OpenApiDocument } from '@/lib/api/openapi.ts';
import { client } from '@/lib/client.ts';
import { queries } from '@/lib/queries.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { Operation } from './operation.tsx';
import { SchemaFields, Schemas } from './schema.tsx';

function Basics({ description }: { description: string }): ReactNode {
  const example = [
    'export BATCHYARD_TOKEN=$(batchyard tokens create --role operator)',
    `curl -H "Authorization: Bearer $BATCHYARD_TOKEN" ${window.location.origin}/api/v1/jobs`,
  ];
  return (
    <Card title="Basics">
      <div className="flex flex-col gap-3 p-4">
        <CodeBlock text={example.join('\n')} label="the first request" />
        <p className="text-soft">
          Lists are <Code>{'{ items, next }'}</Code>: pass <Code>next</Code> as <Code>after</Code> for the following
          page. {description}
        </p>
        <Disclosure summary="Every error has one shape">
          <SchemaFields schema={{ $ref: 'ErrorReply' }} />
        </Disclosure>
      </div>
    </Card>
  );
}

function Sections({ document, search }: { document: OpenApiDocument; search: string }): ReactNode {
  const operations = Object.entries(document.paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), operation })),
    )
    .filter(({ method, path, operation }) =>
      `${method} ${path} ${operation.summary}`.toLowerCase().includes(search.toLowerCase()),
    );
  if (operations.length === 0) return <EmptyState icon={SearchX} title="No endpoint matches" />;
  return document.tags.map(({ name }) => {
    const members = operations.filter(({ operation }) => operation.tags.includes(name));
    if (members.length === 0) return null;
    return (
      <Card key={name} title={name}>
        <div className="divide-y">
          {members.map((member) => (
            <Operation key={member.operation.operationId} {...member} />
          ))}
        </div>
      </Card>
    );
  });
}

export function ReferenceView(): ReactNode {
  const search = useUrlValue('search');
  const actions = (
    <>
      <SearchInput
        label="Find an endpoint"
        value={search}
        onChange={(text) => changeUrl({ search: text })}
        className="w-56"
      />
      <a href={client.urls.openapi()} download="openapi.json" className={buttonClass()}>
        <Download /> OpenAPI 3.1
      </a>
    </>
  );
  return (
    <Page
      title="API reference"
      description="Whatever the console does, a script can do through the same endpoints."
      actions={actions}
    >
      <Loaded query={useQuery(queries.openapi())}>
        {(document) => (
          <Schemas value={document.components.schemas}>
            {!search && <Basics description={document.info.description} />}
            <Sections document={document} search={search ?? ''} />
          </Schemas>
        )}
      </Loaded>
    </Page>
  );
}
