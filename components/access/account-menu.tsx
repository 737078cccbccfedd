'use client';

import { useMutation } from '@tanstack/react-query';
import { ChevronsUpDown, KeyRound, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { describeGrant } from '@/engine/views/roles.ts';
import { client } from '@/lib/client.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { useCaller } from './caller.tsx';
import { PasswordField } from './fields.tsx';
import { formErrors } from './form-errors.ts';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const change = useMutation({
    mutationFn: () => client.session.changePassword({ current, password }),
    onSuccess() {
      toast.success('Your password is changed');
      onClose();
    },
  });
  const { fields, state } = formErrors(change, 'current', 'password');
  return (
    <Dialog
      title="Change your password"
      description="You stay signed in here, and are signed out everywhere else."
      onClose={onClose}
      state={state}
      confirm={{ label: 'Change password', run: change.mutate }}
    >
      <PasswordField label="Current password" value={current} onChange={setCurrent} error={fields.current} autoFocus />
      <PasswordField label="New password" isNew value={password} onChange={setPassword} error={fields.password} />
    </Dialog>
  );
}

export function AccountMenu(): ReactNode {
  const caller = useCaller();
  const [changing, setChanging] = useState(false);
  const signOut = useMutation({
    mutationFn: client.session.signOut,
    // A full load, so that nothing of this user stays in memory.
    onSuccess: () => window.location.assign('/sign-in'),
    onError: (error) => toast.error(error.message),
  });
  const trigger = (
    <button type="button" className="flex w-full items-center gap-2.5 rounded-md p-1.5 text-left hover:bg-ink/4">
      <span
        aria-hidden
        className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-tint font-semibold text-accent uppercase"
      >
        {caller.name[0]}
      </span>
      <span className="min-w-0 flex-1 *:block *:truncate">
        <span className="font-medium">{caller.name}</span>
        <span className="text-xs text-muted first-letter:uppercase">{describeGrant(caller)}</span>
      </span>
      <ChevronsUpDown className="size-3.5 text-muted" />
    </button>
  );
  const elsewhere = caller.method === 'password' ? null : 'You sign in through your identity provider.';
  return (
    <>
      <Menu align="start" trigger={trigger}>
        <MenuItem icon={KeyRound} obstacle={elsewhere} onSelect={() => setChanging(true)}>
          Change password
        </MenuItem>
        <MenuItem icon={LogOut} onSelect={() => signOut.mutate()}>
          Sign out
        </MenuItem>
      </Menu>
      {changing && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  );
}
