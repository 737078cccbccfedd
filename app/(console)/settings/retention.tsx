'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button.tsx';
import { ActionError } from '@/components/ui/callout.tsx';
import { Card } from '@/components/ui/card.tsx';
import { Code } from '@/components/ui/code.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Input } from '@/components/ui/form.tsx';
import { Loaded } from '@/components/ui/states.tsx';
import { Row, Table, Td, Th } from '@/components/ui/table.tsx';
import { RETAINED } from '@/engine/views/retained.ts';
import type { Limit, PruneReport, Retained, RetentionRules } from '@/engine/views/retention.ts';
import { client } from '@/lib/client.ts';
import { plural } from '@/lib/format.ts';
import { unattended } from '@/lib/unattended-queries.ts';

type Limits = Partial<Record<Retained, Limit>>;
const KINDS = Object.keys(RETAINED) as Retained[];

function inWords({ days, keep }: Limit = {}): string {
  return (
    [days !== undefined && plural(days, 'day'), keep !== undefined && `the newest ${keep}`]
      .filter(Boolean)
      .join(', and ') || 'For ever'
  );
}

function summaryOf({ removed }: PruneReport): string {
  return KINDS.flatMap((kind) => (removed[kind] ? plural(removed[kind], RETAINED[kind].unit) : [])).join(', ');
}

function RetentionTable({ configured }: { configured: Limits }): ReactNode {
  const [limits, setLimits] = useState(configured);
  const [confirming, setConfirming] = useState(false);
  const rules = Object.fromEntries(
    Object.entries(limits).filter(([, { days, keep }]) => (days ?? keep) !== undefined),
  ) as RetentionRules;
  const plan = useMutation({ mutationFn: () => client.retention.prune({ rules, plan: true }) });
  const prune = useMutation({
    mutationFn: () => client.retention.prune({ rules, plan: false }),
    onSuccess(report) {
      toast.success(`Removed ${summaryOf(report) || 'nothing'}`);
      setConfirming(false);
      plan.reset();
    },
  });
  const summary = plan.data && summaryOf(plan.data);
  const input = (kind: Retained, limit: keyof Limit, label: string): ReactNode => (
    <Input
      type="number"
      min={0}
      aria-label={`${RETAINED[kind].label}: ${label}`}
      className="h-7 w-16 sm:w-24"
      value={limits[kind]?.[limit] ?? ''}
      onChange={({ target: { value } }) => {
        plan.reset();
        setLimits({ ...limits, [kind]: { ...limits[kind], [limit]: value === '' ? undefined : Number(value) } });
      }}
    />
  );
  const head = (
    <>
      <Th className="md:w-1/3">What</Th>
      <Th className="max-sm:hidden">The config keeps</Th>
      <Th className="w-32">Days to keep</Th>
      <Th className="w-32">Newest to keep</Th>
      <Th numeric className="w-48">
        Would be removed
      </Th>
    </>
  );
  return (
    <>
      <Table
        label="Retention"
        head={head}
        className="max-sm:[&_td]:whitespace-normal max-sm:[&_th]:whitespace-normal max-sm:[&_tr>*]:not-first:px-1.5"
      >
        {KINDS.map((kind) => (
          <Row key={kind} className="*:py-1.5">
            <Td className="font-medium sm:whitespace-nowrap">{RETAINED[kind].label}</Td>
            <Td className="whitespace-nowrap text-soft max-sm:hidden">{inWords(configured[kind])}</Td>
            <Td>{input(kind, 'days', 'days to keep')}</Td>
            <Td>{RETAINED[kind].byCount && input(kind, 'keep', 'newest to keep')}</Td>
            <Td numeric>
              {plan.data?.removed[kind] !== undefined && plural(plan.data.removed[kind], RETAINED[kind].unit)}
            </Td>
          </Row>
        ))}
      </Table>
      <div className="flex flex-col gap-3 border-t px-4 py-3">
        <ActionError error={plan.error} />
        <div className="flex flex-wrap items-center gap-2">
          <p className="flex-[1_1_20rem] text-xs text-muted">
            Limits that you type here are used once. Those under <Code>retention</Code> in the config file are applied
            every hour.
          </p>
          <Button
            size="sm"
            busy={plan.isPending}
            obstacle={Object.keys(rules).length > 0 ? null : 'Give a limit first.'}
            onClick={() => plan.mutate()}
          >
            Plan
          </Button>
          <Button
            size="sm"
            obstacle={summary ? null : plan.data ? 'Nothing is past these limits.' : 'Make a plan first.'}
            onClick={() => setConfirming(true)}
          >
            Remove now…
          </Button>
        </div>
      </div>
      {confirming && (
        <Dialog
          title="Remove old history?"
          description={`This removes ${summary} for good. Completed instances stay complete.`}
          onClose={() => setConfirming(false)}
          state={prune}
          confirm={{ label: 'Remove', danger: true, run: prune.mutate }}
        />
      )}
    </>
  );
}

export function Retention(): ReactNode {
  return (
    <Card title="Retention" hint="What a restart needs is never removed">
      <Loaded query={useQuery(unattended.retention())}>{(rules) => <RetentionTable configured={rules} />}</Loaded>
    </Card>
  );
}
