'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { BellRing, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoleObstacle } from '@/components/access/caller.tsx';
import { Badge } from '@/components/ui/badge.tsx';
import { Button } from '@/components/ui/button.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Code, CodeBlock } from '@/components/ui/code.tsx';
import { EmptyState } from '@/components/ui/empty-state.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { Time } from '@/components/ui/time.tsx';
import type { Receiver } from '@/engine/views/alert.ts';
import { client } from '@/lib/client.ts';
import { plural } from '@/lib/format.ts';
import { unattended } from '@/lib/unattended-queries.ts';
import { KINDS } from './kinds.ts';

const TYPES = { webhook: 'Webhook', slack: 'Slack', email: 'E-mail' };
const IN_THE_CONFIG = `alerts: {
  receivers: [{
    name: 'ops',
    type: 'slack',
    url: process.env.SLACK_URL!,
  }],
},`;

function ReceiverRow({ receiver: { name, type, to, kinds, jobs, pending, last } }: { receiver: Receiver }): ReactNode {
  const test = useMutation({ mutationFn: () => client.alerts.test(name) });
  const isTest = test.data && test.data.at > (last?.at ?? '');
  const shown = isTest ? test.data : last;
  return (
    <Row>
      <Td className="sm:min-w-36 wrap-anywhere">
        <span className="font-semibold">{name}</span>
        <p className="text-muted">
          {TYPES[type]} · {to}
        </p>
      </Td>
      <Td className="wrap-anywhere text-soft max-md:hidden">
        {kinds?.map((kind) => KINDS[kind].word).join(', ') ?? 'All alerts'}
        {jobs && `, of ${jobs.join(', ')}`}
      </Td>
      <Td className="sm:min-w-44 wrap-anywhere">
        <div role="status">
          {shown && (
            <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
              <Badge
                tone={shown.ok ? 'good' : 'bad'}
              >{`${isTest ? 'Test' : 'Message'} ${shown.ok ? 'delivered' : 'failed'}`}</Badge>
              <Time at={shown.at} />
              {pending > 0 && `${plural(pending, 'alert')} waiting`}
            </p>
          )}
          <p className="text-soft">{test.error?.message ?? shown?.answer ?? 'Nothing has been sent yet.'}</p>
        </div>
      </Td>
      <Td numeric>
        <Button size="sm" aria-label={`Send test to ${name}`} busy={test.isPending} onClick={() => test.mutate()}>
          <Send /> <span className="max-sm:hidden">Send test</span>
        </Button>
      </Td>
    </Row>
  );
}

export function Receivers(): ReactNode {
  const isAdmin = !useRoleObstacle('admin');
  const query = useQuery({ ...unattended.receivers(), enabled: isAdmin });
  if (!isAdmin) return null;
  const head = (
    <>
      <Th className="w-2/5 sm:w-1/4">Receiver</Th>
      <Th className="w-1/4 max-md:hidden">Gets</Th>
      <Th>Last answer</Th>
      <Th>
        <span className="sr-only">Test</span>
      </Th>
    </>
  );
  return (
    <Card title="Receivers" hint="From the config file">
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <Table label="Receivers" head={head}>
              {items.map((receiver) => (
                <ReceiverRow key={receiver.name} receiver={receiver} />
              ))}
            </Table>
          ) : (
            <EmptyState
              icon={BellRing}
              tone="warn"
              title="Nobody is told"
              action={<CodeBlock text={IN_THE_CONFIG} label="the setting" keepLines />}
            >
              Name a webhook, a Slack channel or an e-mail address in <Code>batchyard.config.ts</Code>, and start the
              server again.
            </EmptyState>
          )
        }
      </Loaded>
    </Card>
  );
}
