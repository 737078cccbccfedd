'use client';

import { useQuery } from '@tanstack/react-query';
import { BellOff, Check, Hourglass, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, TONES } from '@/components/ui/badge.tsx';
import { Card } from '@/components/ui/card.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Select } from '@/components/ui/form.tsx';
import { Link } from '@/components/ui/link.tsx';
import { Pager } from '@/components/ui/pager.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Alert, AlertKind, Delivery } from '@/engine/views/alert.ts';
import { cn } from '@/lib/cn.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { changeUrl, usePaging, useUrlValue } from '@/lib/use-url-state.ts';
import { KINDS } from './kinds.ts';

const DELIVERIES = {
  sent: { word: 'sent', tone: 'neutral', icon: Check },
  pending: { word: 'soon', tone: 'accent', icon: Hourglass },
  retrying: { word: 'retrying', tone: 'warn', icon: RotateCw },
  'given-up': { word: 'given up', tone: 'bad', icon: X },
} as const;

function DeliveryBadge({ receiver, state, tries, answer }: Delivery): ReactNode {
  const { word, tone, icon: Icon } = DELIVERIES[state === 'pending' && tries > 0 ? 'retrying' : state];
  return (
    <Badge tone={tone} title={answer ?? undefined} className="relative">
      <Icon /> {receiver}
      <span className={cn(state === 'sent' && 'sr-only')}>{word}</span>
    </Badge>
  );
}

function AlertRow({ alert: { at, kind, job, path, message, error, deliveries } }: { alert: Alert }): ReactNode {
  const { word, tone, icon: Icon } = KINDS[kind];
  return (
    <Row className="align-top">
      <Td className="max-sm:flex max-sm:w-full max-sm:items-center max-sm:justify-between">
        <span className={cn('flex items-center gap-1.5 font-medium whitespace-nowrap', TONES[tone].text)}>
          <Icon className="size-3.5" /> {word}
        </span>
        <span className="block pl-5 text-xs text-muted">
          <Time at={at} />
        </span>
      </Td>
      <Td className="wrap-anywhere max-sm:w-full">
        <Link href={path} className="stretched">
          <span className="mr-1 font-semibold">{job}</span> {message}
        </Link>
        {error && <p className="line-clamp-2 text-muted">{error}</p>}
      </Td>
      <Td className="sm:max-md:hidden">
        <div className="flex flex-wrap gap-1.5 text-muted">
          {deliveries.length === 0 ? (
            <span className="max-sm:hidden">Nobody</span>
          ) : (
            deliveries.map((delivery) => <DeliveryBadge key={delivery.receiver} {...delivery} />)
          )}
        </div>
      </Td>
    </Row>
  );
}

export function AlertList(): ReactNode {
  const paging = usePaging();
  const kind = useUrlValue('kind') as AlertKind | undefined;
  const filter = (
    <Select
      aria-label="Kind"
      value={kind ?? ''}
      onChange={(event) => changeUrl({ kind: event.target.value, after: null })}
      className="w-40"
    >
      <option value="">Any kind</option>
      {Object.entries(KINDS).map(([value, { word }]) => (
        <option key={value} value={value}>
          {word}
        </option>
      ))}
    </Select>
  );
  const head = (
    <>
      <Th className="md:w-40">Kind</Th>
      <Th>What happened</Th>
      <Th className="w-48 max-md:hidden">Sent to</Th>
    </>
  );
  return (
    <Card title="Alerts" hint="Newest first" actions={filter}>
      <Loaded query={useQuery(unattended.alerts({ kind, after: paging.after }))}>
        {({ items, next }) => (
          <>
            {items.length > 0 ? (
              <Table label="Alerts" head={head} className="max-sm:stacked">
                {items.map((alert) => (
                  <AlertRow key={alert.id} alert={alert} />
                ))}
              </Table>
            ) : (
              <EmptyState icon={BellOff} tone="good" title={kind ? 'No alerts of this kind' : 'No alerts'}>
                One is raised when a run fails, dies, recovers, takes too long, starts late or never, or reads an
                unusual volume.
              </EmptyState>
            )}
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
