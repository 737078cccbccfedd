import { z } from 'zod';
import { Caller, PasswordChange, SetupRequest, SignInOptions, SignInRequest } from '../../../engine/views/access.ts';
import { nextPage } from '../../next-page.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { withCookies } from '../respond.ts';
import { whole } from '../viewer.ts';

export const signInEndpoints: Endpoint[] = [
  endpoint('me', {
    summary: 'Get the name and role of the caller',
    role: 'viewer',
    forViewer: whole,
    reply: Caller,
    handle: async ({ caller }) => caller,
  }),
  endpoint('signInOptions', {
    summary: 'Get the ways to sign in',
    role: 'anyone',
    reply: SignInOptions,
    handle: ({ host }) => host.signIn.options(),
  }),
  endpoint('signIn', {
    summary: 'Sign in with a password',
    description: 'Sets the session cookie. Programs use a token instead.',
    role: 'anyone',
    body: SignInRequest,
    reply: null,
    handle: async ({ host, body, address }) => withCookies(await host.signIn.withPassword(body, address)),
  }),
  endpoint('setUp', {
    summary: 'Set up the first admin, and sign in',
    role: 'anyone',
    body: SetupRequest,
    reply: null,
    handle: async ({ host, body, address }) => withCookies(await host.signIn.setUp(body, address)),
  }),
  endpoint('beginOidc', {
    summary: 'Go to the identity provider',
    role: 'anyone',
    query: z.object({ next: z.string().max(2000).optional().describe('The page to come back to') }),
    reply: null,
    status: 302,
    async handle({ host, query, address }) {
      const { cookies, location } = await host.signIn.beginOidc(nextPage(query.next), address);
      return withCookies(cookies, location);
    },
  }),
  endpoint('finishOidc', {
    summary: 'Come back from the identity provider',
    description: 'Register this as the redirect URI.',
    role: 'anyone',
    foreignQuery: true,
    reply: null,
    status: 302,
    handle: ({ host, request, address }) => host.signIn.finishOidc(request, address),
  }),
  endpoint('signOut', {
    summary: 'End the session',
    role: 'viewer',
    forViewer: whole,
    reply: null,
    handle: async ({ host, request, trail }) => withCookies(await host.signIn.signOut(request.headers, trail)),
  }),
  endpoint('changePassword', {
    summary: 'Change your own password',
    description: 'Ends your other sessions.',
    role: 'viewer',
    forViewer: whole,
    body: PasswordChange,
    reply: null,
    handle: async ({ host, caller, body, request, address }) =>
      withCookies(await host.signIn.changePassword(caller, body, request.headers, address)),
  }),
];
