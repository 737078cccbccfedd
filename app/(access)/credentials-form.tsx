'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { EmailField, PasswordField } from '@/components/access/fields.tsx';
import { formErrors } from '@/components/access/form-errors.ts';
import { Button } from '@/components/ui/button.tsx';
import { ActionError } from '@/components/ui/callout.tsx';
import { client } from '@/lib/client.ts';

/** Signs in or, with `isSetup`, makes the first admin. Then it opens the page `next`. */
export function CredentialsForm({ next, isSetup }: { next: string; isSetup?: boolean }): ReactNode {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const submit = useMutation({
    mutationFn: () =>
      isSetup
        ? client.session.setUp({ email, password, code: window.location.hash.slice(1) })
        : client.session.signIn({ email, password }),
    onSuccess: () => window.location.replace(next),
  });
  const { fields, state } = formErrors(submit, 'email', 'password');
  return (
    <form
      // Submitted before the page's script has loaded, a GET would put the password in the address.
      method="post"
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate();
      }}
    >
      <EmailField isOwn autoFocus value={email} onChange={setEmail} error={fields.email} />
      <PasswordField isNew={isSetup} value={password} onChange={setPassword} error={fields.password} />
      <ActionError error={state.error} />
      <Button type="submit" variant="primary" busy={submit.isPending || submit.isSuccess} className="h-9">
        {isSetup ? 'Create the admin' : 'Sign in'}
      </Button>
    </form>
  );
}
