import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { EmailField } from '@/components/access/fields.tsx';
import { formErrors } from '@/components/access/form-errors.ts';
import { Dialog } from '@/components/ui/dialog.tsx';
import type { Grant, User, UserWithPassword } from '@/engine/views/access.ts';
import { client } from '@/lib/client.ts';
import { GrantFields, grantObstacle } from './grant.tsx';
import { ShownOnce } from './shown-once.tsx';

export interface UserDialogProps {
  user: User;
  onClose: () => void;
}

function NewPassword({ user, onClose }: { user: UserWithPassword; onClose: () => void }): ReactNode {
  return (
    <ShownOnce
      title={`The password of ${user.email}`}
      description="Pass it on. They can change it from the menu under their name."
      what="password"
      secret={user.password ?? ''}
      onClose={onClose}
    />
  );
}

export function AddUserDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [email, setEmail] = useState('');
  const [grant, setGrant] = useState<Grant>({ role: 'viewer', jobs: null });
  const add = useMutation({ mutationFn: () => client.admin.addUser({ email, ...grant }) });
  const { fields, state } = formErrors(add, 'email');
  if (add.data) return <NewPassword user={add.data} onClose={onClose} />;
  return (
    <Dialog
      title="Add a user"
      description="A password is made for them, and shown next."
      onClose={onClose}
      state={state}
      confirm={{ label: 'Add user', run: add.mutate, obstacle: grantObstacle(grant) }}
    >
      <EmailField autoFocus value={email} onChange={setEmail} error={fields.email} />
      <GrantFields grant={grant} onChange={setGrant} />
    </Dialog>
  );
}

export function RoleDialog({ user, onClose }: UserDialogProps): ReactNode {
  const [grant, setGrant] = useState<Grant>({ role: user.role, jobs: user.jobs });
  const change = useMutation({ mutationFn: () => client.admin.changeUser(user.id, grant), onSuccess: onClose });
  return (
    <Dialog
      title={`The role of ${user.email}`}
      onClose={onClose}
      state={change}
      confirm={{ label: 'Save', run: change.mutate, obstacle: grantObstacle(grant) }}
    >
      <GrantFields grant={grant} onChange={setGrant} />
    </Dialog>
  );
}

export function ResetDialog({ user, onClose }: UserDialogProps): ReactNode {
  const reset = useMutation({ mutationFn: () => client.admin.resetPassword(user.id) });
  if (reset.data) return <NewPassword user={reset.data} onClose={onClose} />;
  return (
    <Dialog
      title={`Reset the password of ${user.email}?`}
      description="They are signed out everywhere, and a new password is shown next."
      onClose={onClose}
      state={reset}
      confirm={{ label: 'Reset password', run: reset.mutate }}
    />
  );
}

export function RemoveDialog({ user, onClose }: UserDialogProps): ReactNode {
  const remove = useMutation({ mutationFn: () => client.admin.removeUser(user.id), onSuccess: onClose });
  const more =
    user.method === 'oidc'
      ? 'They can sign in again for as long as the identity provider has them in a group with a role.'
      : 'Their runs and audit entries stay, and so do any tokens that they made.';
  return (
    <Dialog
      title={`Remove ${user.email}?`}
      description={`They are signed out at once. ${more}`}
      onClose={onClose}
      state={remove}
      confirm={{ label: 'Remove', danger: true, run: remove.mutate }}
    />
  );
}
