'use client';

import { useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card.tsx';
import { Code, CodeBlock } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Page } from '@/components/ui/page.tsx';
import { Segmented } from '@/components/ui/segmented.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import type { ConnectionList } from '@/engine/views/connection.ts';
import type { Schedule } from '@/engine/views/schedule.ts';
import { queries } from '@/lib/queries.ts';
import { changeUrl, useUrlValue } from '@/lib/use-url-state.ts';
import { FeedForm } from './feed-form.tsx';
import { KINDS, type Kind } from './kinds.ts';
import { MoveForm } from './move-form.tsx';
import { SavedMoves } from './saved-moves.tsx';

const EXAMPLE = `connections: {
  shop: { url: process.env.SHOP_URL, readOnly: true },
  warehouse: process.env.WAREHOUSE_URL,
},`;

function NoConnections(): ReactNode {
  return (
    <Card>
      <EmptyState
        icon={Unplug}
        title="There are no connections that you can use"
        action={<CodeBlock text={EXAMPLE} label="the setting" keepLines />}
      >
        Name your databases in <Code>batchyard.config.ts</Code>, and start the server again.
      </EmptyState>
    </Card>
  );
}

function Mover({ kind, connections }: { kind: Kind; connections: ConnectionList }): ReactNode {
  const [saved, setSaved] = useState<Schedule>();
  return (
    <Loaded query={useQuery(queries.job(kind.id))}>
      {({ definition }) =>
        definition &&
        (kind.id === 'change-feed' ? (
          <FeedForm kind={kind} job={definition} connections={connections} />
        ) : (
          <>
            <SavedMoves job={kind.id} editing={saved} onEdit={setSaved} />
            <MoveForm key={saved?.id} kind={kind} job={definition} connections={connections} saved={saved} />
          </>
        ))
      }
    </Loaded>
  );
}

export function MoveView(): ReactNode {
  const asked = useUrlValue('job');
  const kind = KINDS.find(({ id }) => id === asked) ?? KINDS[0];
  const connections = useQuery(queries.connections());
  const choice = Boolean(connections.data?.items.length) && (
    <Segmented
      label="What to do"
      options={[...KINDS]}
      value={kind.id}
      onChange={(job) => changeUrl({ job })}
      className="w-screen grid-cols-2 max-sm:grid sm:w-auto"
    />
  );
  return (
    <Page
      title="Move data"
      description="Between databases and files, with no job to write. A run that breaks resumes."
      actions={choice}
    >
      <Loaded query={connections}>
        {(list) =>
          list.items.length === 0 ? <NoConnections /> : <Mover key={kind.id} kind={kind} connections={list} />
        }
      </Loaded>
    </Page>
  );
}
