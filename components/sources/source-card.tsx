import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NOT_RECORDED } from '@/engine/views/source-names.ts';
import { queries } from '@/lib/queries.ts';
import { Card } from '../ui/card.tsx';
import { CodeBlock } from '../ui/code.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Fact } from '../ui/facts.tsx';
import { Loaded } from '../ui/states.tsx';

const DATABASES = { postgres: 'PostgreSQL', mysql: 'MySQL or MariaDB' };

export function SourceCard({ name }: { name: string }): ReactNode {
  return (
    <Card title="About this source">
      <Loaded query={useQuery(queries.source(name))}>
        {({ version, database, control, timeZone, missingIndexes }) => (
          <div className="flex flex-col gap-3 px-4 py-3">
            <dl className="flex flex-col gap-2">
              <Fact label="Tables">
                Spring Batch {version}, on {DATABASES[database]}
              </Fact>
              <Fact label="Access">{control ? 'Operators can stop and mend its runs' : 'Read-only'}</Fact>
              <Fact label="Time zone">
                {timeZone} <span className="text-muted">must be that of its JVMs</span>
              </Fact>
              <Fact label="Indexes">
                {missingIndexes.length === 0
                  ? 'It has all that these pages use'
                  : 'These would keep a long history fast. Batchyard creates nothing in this database.'}
              </Fact>
            </dl>
            {missingIndexes.length > 0 && (
              <CodeBlock text={missingIndexes.join('\n')} label="the suggested indexes" keepLines />
            )}
            <Disclosure summary="What is left out, and why">
              <ul className="list-disc pl-5 text-soft">
                {Object.values(NOT_RECORDED).map((reason) => (
                  <li key={reason}>{reason}</li>
                ))}
              </ul>
            </Disclosure>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
