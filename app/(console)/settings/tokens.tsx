'use client';

import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Token } from '@/engine/views/access.ts';
import { plural } from '@/lib/format.ts';
import { queries } from '@/lib/queries.ts';
import { GrantCells } from './grant.tsx';
import { CreateTokenDialog, RevokeDialog } from './token-dialogs.tsx';

const DAY_MS = 86_400_000;
const SOON_DAYS = 7;

function Expiry({ at }: { at: string }): ReactNode {
  const days = Math.ceil((Date.parse(at) - Date.now()) / DAY_MS);
  if (days > SOON_DAYS) return <Time at={at}>in {plural(days, 'day')}</Time>;
  return (
    <Time at={at}>
      <Badge tone={days > 0 ? 'warn' : 'bad'}>{days > 0 ? `in ${plural(days, 'day')}` : 'Expired'}</Badge>
    </Time>
  );
}

function TokenRow({ token }: { token: Token }): ReactNode {
  const [revoking, setRevoking] = useState(false);
  return (
    <Row>
      <Td className="wrap-anywhere">
        <span className="font-medium">{token.name}</span>{' '}
        <span className="ml-1 text-xs text-muted max-md:hidden">by {token.createdBy}</span>
      </Td>
      <GrantCells {...token} />
      <Td className="max-md:hidden">
        <Expiry at={token.expiresAt} />
      </Td>
      <Td numeric className="text-muted max-md:hidden">
        {token.lastUsedAt ? <Time at={token.lastUsedAt} /> : 'Never'}
      </Td>
      <Td numeric className="py-1.5">
        <Button variant="ghost" size="sm" aria-label={`Revoke ${token.name}`} onClick={() => setRevoking(true)}>
          Revoke
        </Button>
        {revoking && <RevokeDialog token={token} onClose={() => setRevoking(false)} />}
      </Td>
    </Row>
  );
}

export function Tokens(): ReactNode {
  const [creating, setCreating] = useState(false);
  const head = (
    <>
      <Th className="md:w-1/3">Token</Th>
      <Th className="w-28">Role</Th>
      <Th className="max-sm:hidden">Jobs</Th>
      <Th className="w-36 max-md:hidden">Expires</Th>
      <Th numeric className="w-32 max-md:hidden">
        Last used
      </Th>
      <Th className="md:w-24">
        <span className="sr-only">Actions</span>
      </Th>
    </>
  );
  const create = (
    <Button size="sm" onClick={() => setCreating(true)}>
      <Plus /> Create token
    </Button>
  );
  return (
    <Card title="API tokens" actions={create}>
      <Loaded query={useQuery(queries.tokens())}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={KeyRound} title="No tokens yet">
              A token lets a script or the command line use{' '}
              <Link href="/reference" className="link underline">
                the API
              </Link>
              , with a role of its own.
            </EmptyState>
          ) : (
            <Table label="API tokens" head={head}>
              {items.map((token) => (
                <TokenRow key={token.id} token={token} />
              ))}
            </Table>
          )
        }
      </Loaded>
      {creating && <CreateTokenDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}
