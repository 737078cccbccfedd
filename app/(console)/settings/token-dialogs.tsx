import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formErrors } from '@/components/access/form-errors.ts';
import { Code } from '@/components/ui/code.tsx';
import { Dialog } from '@/components/ui/dialog.tsx';
import { Field, Input, Select } from '@/components/ui/form.tsx';
import type { Grant, Token } from '@/engine/views/access.ts';
import { client } from '@/lib/client.ts';
import { GrantFields, grantObstacle } from './grant.tsx';
import { ShownOnce } from './shown-once.tsx';

const LIFETIMES = { 7: '7 days', 30: '30 days', 90: '90 days', 365: '1 year', 1095: '3 years' };

export function CreateTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [days, setDays] = useState(90);
  const [grant, setGrant] = useState<Grant>({ role: 'operator', jobs: null });
  const create = useMutation({
    mutationFn: () => client.admin.createToken({ name: name || undefined, days, ...grant }),
  });
  const { fields, state } = formErrors(create, 'name');
  if (create.data) {
    const use = (
      <>
        Send it as <Code>Authorization: Bearer …</Code>, or give it to the CLI in <Code>BATCHYARD_TOKEN</Code>.
      </>
    );
    return (
      <ShownOnce
        title={`The token ${create.data.name}`}
        description={use}
        what="token"
        secret={create.data.token}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog
      title="Create an API token"
      onClose={onClose}
      state={state}
      confirm={{ label: 'Create token', run: create.mutate, obstacle: grantObstacle(grant) }}
    >
      <div className="grid grid-cols-[1fr_7rem] gap-3">
        <Field label="Name" error={fields.name} hint="Stands in the audit trail.">
          {(control) => (
            <Input
              {...control}
              autoFocus
              placeholder="nightly-import"
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          )}
        </Field>
        <Field label="Expires in">
          {(control) => (
            <Select {...control} value={days} onChange={(event) => setDays(Number(event.target.value))}>
              {Object.entries(LIFETIMES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          )}
        </Field>
      </div>
      <GrantFields grant={grant} onChange={setGrant} />
    </Dialog>
  );
}

export function RevokeDialog({ token, onClose }: { token: Token; onClose: () => void }): ReactNode {
  const revoke = useMutation({ mutationFn: () => client.admin.revokeToken(token.id), onSuccess: onClose });
  return (
    <Dialog
      title={`Revoke ${token.name}?`}
      description="Whatever uses it is refused from its next request. Runs that it began go on."
      onClose={onClose}
      state={revoke}
      confirm={{ label: 'Revoke', danger: true, run: revoke.mutate }}
    />
  );
}
