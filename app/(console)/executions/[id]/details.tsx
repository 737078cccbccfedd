import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { Fact } from '@/components/ui/facts.tsx';
import { Link } from '@/components/ui/link.tsx';
import type { Actor } from '@/engine/views/common.ts';
import type { Execution } from '@/engine/views/execution.ts';
import { client } from '@/lib/client.ts';
import { formatCount, formatLocal, formatUtc } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { source } from '@/lib/source.ts';
import { ParameterValue } from './parameter-value.tsx';
import { WrittenFile } from './written-file.tsx';

const VIA: Record<Actor['via'], string> = {
  console: 'in the console',
  api: 'through the API',
  cli: 'on the command line',
  library: 'from code',
  system: 'automatically',
};
const GROUP = 'flex flex-col gap-2 px-4 py-3 empty:hidden';

function Moment({ label, at }: { label: string; at: string | null }): ReactNode {
  return (
    at && (
      <Fact label={label}>
        <time dateTime={at}>{formatLocal(at)}</time>
        {new Date(at).getTimezoneOffset() !== 0 && <p className="text-xs text-muted tabular-nums">{formatUtc(at)}</p>}
      </Fact>
    )
  );
}

function Relative({ label, id }: { label: string; id: number | null }): ReactNode {
  return (
    id && (
      <Fact label={label}>
        <Link href={paths.execution(id)} className="link">
          #{id}
        </Link>
      </Fact>
    )
  );
}

export function Details({ execution }: { execution: Execution }): ReactNode {
  const { id, parameters, startedBy, steps, status, exitCode, endedAt } = execution;
  const files = steps.flatMap((step) =>
    step.files.map((path, index) => ({ path, url: client.urls.downloadWritten(id, step.id, index) })),
  );
  return (
    <>
      {files.length > 0 && (
        <Card title="Files written" hint={files.length > 1 && formatCount(files.length)}>
          <ul className={`${GROUP} max-h-64 overflow-y-auto`}>
            {files.map(({ path, url }) => (
              <li key={url}>
                <WrittenFile path={path} url={url} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Details">
        <dl className={`${GROUP} border-b`}>
          {Object.entries(parameters).map(([name, value]) => (
            <Fact key={name} label={name}>
              <ParameterValue value={value} />
            </Fact>
          ))}
        </dl>
        <dl className={GROUP}>
          {!source && (
            <Fact label="Started by">
              {startedBy.name} <span className="text-muted">{VIA[startedBy.via]}</span>
            </Fact>
          )}
          <Moment
            label={execution.startedAt ? 'Started' : 'Launched'}
            at={execution.startedAt ?? execution.createdAt}
          />
          <Moment label="Ended" at={endedAt} />
          {endedAt && exitCode !== status && (
            <Fact label="Exit code">
              <code className="text-xs">{exitCode}</code>
            </Fact>
          )}
          <Relative label="A step of" id={execution.parentId} />
          <Relative label="Replay of" id={execution.replayOfId} />
        </dl>
      </Card>
    </>
  );
}
