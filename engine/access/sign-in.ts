import type { Auth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { hashPassword } from 'better-auth/crypto';
import { API_ROOT, routes } from '../client/routes.ts';
import { AuditStore } from '../repository/access/audit-store.ts';
import { TokenStore } from '../repository/access/token-store.ts';
import { UserStore } from '../repository/access/user-store.ts';
import type { Repository } from '../repository/repository.ts';
import type { Caller, PasswordChange, SetupRequest, SignInOptions, SignInRequest } from '../views/access.ts';
import { Refusal } from '../views/refusal.ts';
import { Attempts } from './attempts.ts';
import { type AuthSettings, createAuth, PROVIDER } from './auth.ts';
import { hashOf, randomCode } from './codes.ts';
import { Trail } from './trail.ts';

const SETUP_LINK_MS = 24 * 3600_000;

/** `Set-Cookie` values, for the reply. */
type Cookies = string[];

/** Tells who a request comes from, and begins and ends sessions. `address` is always the request's IP address. */
export class SignIn {
  readonly #auth: Auth;
  readonly #settings: AuthSettings;
  readonly #users: UserStore;
  readonly #tokens: TokenStore;
  readonly #audit: AuditStore;
  readonly #attempts = new Attempts();

  constructor(repository: Repository, settings: AuthSettings) {
    this.#auth = createAuth(repository, settings);
    this.#settings = settings;
    this.#users = new UserStore(repository);
    this.#tokens = new TokenStore(repository);
    this.#audit = new AuditStore(repository);
  }

  /** Null for a stranger. Roles are read each time, so that a change holds from the next request. */
  async identify(headers: Headers): Promise<Caller | null> {
    const bearer = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
    if (bearer) {
      const token = await this.#tokens.use(hashOf(bearer));
      return (
        token && { id: token.id, name: `token:${token.name}`, method: 'token', role: token.role, jobs: token.jobs }
      );
    }
    const session = headers.has('cookie') ? await this.#auth.api.getSession({ headers }) : null;
    const user = session && (await this.#users.find(session.user.id));
    return user && { id: user.id, name: user.email, method: user.method, role: user.role, jobs: user.jobs };
  }

  async options(): Promise<SignInOptions> {
    const { oidc, url } = this.#settings;
    return {
      needsSetup: !(await this.#users.hasAdmin()),
      // With the whole address, since the provider sends people back there, and their cookie must be there too.
      oidc: oidc ? { label: oidc.label, url: url + API_ROOT + routes.beginOidc[1] } : null,
    };
  }

  /** A link that sets up the first admin, or null if there is one. Browsers send its code in no URL. */
  async setupLink(): Promise<string | null> {
    if (await this.#users.hasAdmin()) return null;
    const code = randomCode(16);
    await this.#users.addSetupCode(hashOf(code), new Date(Date.now() + SETUP_LINK_MS));
    return `${this.#settings.url}/setup#${code}`;
  }

  async setUp({ code, email, password }: SetupRequest, address: string): Promise<Cookies> {
    await this.#attempts.limit(`setup from ${address}`, address, async () => {
      if (await this.#users.addFirstAdmin(hashOf(code), email, await hashPassword(password))) return;
      const advice = (await this.#users.hasAdmin())
        ? 'There is an admin already: sign in.'
        : 'Start the server again for a new one.';
      throw new Refusal('forbidden', `This link is not valid. ${advice}`);
    });
    await this.#trail(email, address).note('add-user', { detail: `${email} as the first admin` });
    return this.withPassword({ email, password }, address);
  }

  withPassword(body: SignInRequest, address: string): Promise<Cookies> {
    return this.#attempts.limit(body.email, address, async () => {
      try {
        const { headers, response } = await this.#auth.api.signInEmail({ body, returnHeaders: true });
        await this.#signedIn(response.user, address, 'with a password');
        return headers.getSetCookie();
      } catch (error) {
        if (!isAPIError(error) || error.statusCode >= 500) throw error;
        // What was typed is recorded only if it is a user's address, for it may be a password.
        const user = await this.#users.find(body.email);
        await this.#trail(user?.email ?? 'unknown', address).note('sign-in', {}, 'not-signed-in');
        throw new Refusal('not-signed-in', 'The e-mail address or the password is wrong.');
      }
    });
  }

  /** `next` is the page to come back to. */
  async beginOidc(next: string, address: string): Promise<{ location: string; cookies: Cookies }> {
    if (!this.#settings.oidc) throw new Refusal('not-found', 'No identity provider is configured.');
    await this.#attempts.limitRedirects(address);
    const body = { provider: PROVIDER, callbackURL: next, errorCallbackURL: '/sign-in' };
    const begun = await this.#auth.api.signInSocial({ body, returnHeaders: true }).catch((error) => {
      if (!isAPIError(error)) throw error;
    });
    return {
      location: begun?.response.url ?? '/sign-in?error=unreachable',
      cookies: begun?.headers.getSetCookie() ?? [],
    };
  }

  /** Takes the provider's answer, and gives a redirect: to the page that was asked for, or back to sign-in. */
  async finishOidc(request: Request, address: string): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    const reply = await this.#auth.handler(
      new Request(this.#settings.url + pathname + search, { headers: request.headers }),
    );
    const cookie = reply.headers
      .getSetCookie()
      .map((text) => text.split(';')[0])
      .join('; ');
    const session = await this.#auth.api.getSession({ headers: new Headers({ cookie }) });
    if (session) await this.#signedIn(session.user, address, 'through the identity provider');
    return reply;
  }

  async signOut(headers: Headers, trail: Trail): Promise<Cookies> {
    const reply = await trail.around('sign-out', {}, () => this.#auth.api.signOut({ headers, returnHeaders: true }));
    return reply.headers.getSetCookie();
  }

  /** Ends the user's other sessions. */
  changePassword(
    caller: Caller,
    { current, password }: PasswordChange,
    headers: Headers,
    address: string,
  ): Promise<Cookies> {
    if (caller.method !== 'password') throw new Refusal('conflict', `${caller.name} has no password here.`);
    const body = { currentPassword: current, newPassword: password, revokeOtherSessions: true };
    const change = async (): Promise<Cookies> => {
      const reply = await this.#auth.api.changePassword({ body, headers, returnHeaders: true }).catch((error) => {
        if (!isAPIError(error) || error.statusCode >= 500) throw error;
        throw new Refusal('invalid-request', 'The current password is wrong.', { fields: { current: 'Is wrong' } });
      });
      return reply.headers.getSetCookie();
    };
    return this.#attempts.limit(caller.name, address, () =>
      this.#trail(caller.name, address).around('set-password', { detail: caller.name }, change),
    );
  }

  #trail(email: string, address: string): Trail {
    return new Trail(this.#audit, { name: email.toLowerCase(), via: 'console' }, address);
  }

  async #signedIn({ id, email }: { id: string; email: string }, address: string, detail: string): Promise<void> {
    await this.#users.noteSignIn(id);
    await this.#trail(email, address).note('sign-in', { detail });
  }
}
