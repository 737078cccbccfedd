import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Callout } from '@/components/ui/callout.tsx';
import { Code } from '@/components/ui/code.tsx';
import { currentHost } from '@/lib/api/host.ts';
import { nextPage } from '@/lib/next-page.ts';
import { CredentialsForm } from '../credentials-form.tsx';
import { ProviderLink } from './provider-link.tsx';

export const metadata: Metadata = { title: 'Sign in' };

/** By code, so that a link cannot put words of its own on this page. */
const PROVIDER_ERRORS = new Map([
  ['no_role', 'None of your groups has a role here. Ask an admin.'],
  ['account_not_linked', 'Your e-mail address has a password here. Sign in with that.'],
  ['email_not_found', 'The identity provider did not give your e-mail address.'],
  ['access_denied', 'The identity provider did not let you in.'],
  ['unreachable', 'The identity provider does not answer. Try again shortly.'],
]);

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { next: wanted, error } = await searchParams;
  const next = nextPage(wanted?.toString());
  const { signIn } = currentHost();
  const caller = await signIn.identify(new Headers({ cookie: (await headers()).get('cookie') ?? '' }));
  if (caller && !error) redirect(next);
  const { needsSetup, oidc } = await signIn.options();
  return (
    <>
      <h1 className="text-lg font-semibold tracking-tight">Sign in</h1>
      {needsSetup && (
        <Callout tone="accent" title="There is no admin yet">
          Open the one-time link that the server printed when it started.
        </Callout>
      )}
      {error !== undefined && (
        <div role="alert">
          <Callout tone="bad">
            {PROVIDER_ERRORS.get(String(error)) ??
              "That sign-in did not finish. Try again; the server's log has the cause."}
          </Callout>
        </div>
      )}
      {oidc && <ProviderLink label={oidc.label} href={`${oidc.url}?${new URLSearchParams({ next })}`} />}
      <CredentialsForm next={next} />
      {!needsSetup && (
        <p className="text-xs text-muted">
          Forgot your password? An admin can reset it, in Settings or with <Code>batchyard users reset-password</Code>.
        </p>
      )}
    </>
  );
}
