import type { Administration } from '../access/contracts.ts';
import type { Caller, PasswordChange, SetupRequest, SignInOptions, SignInRequest } from '../views/access.ts';
import type { Transport } from './transport.ts';

/** Sessions live in a cookie, so all of this but `me` is for a browser. */
export interface Session {
  me(): Promise<Caller>;
  options(): Promise<SignInOptions>;
  setUp(request: SetupRequest): Promise<void>;
  signIn(request: SignInRequest): Promise<void>;
  signOut(): Promise<void>;
  changePassword(request: PasswordChange): Promise<void>;
}

export function remoteSession({ call }: Transport): Session {
  return {
    me: () => call('me', {}),
    options: () => call('signInOptions', {}),
    setUp: (json) => call('setUp', {}, { json }),
    signIn: (json) => call('signIn', {}, { json }),
    signOut: () => call('signOut', {}),
    changePassword: (json) => call('changePassword', {}, { json }),
  };
}

export function remoteAdministration({ call }: Transport): Administration {
  return {
    users: () => call('users', {}),
    addUser: (json) => call('addUser', {}, { json }),
    changeUser: (key, json) => call('changeUser', { key }, { json }),
    resetPassword: (key, json = {}) => call('resetPassword', { key }, { json }),
    removeUser: (key) => call('removeUser', { key }),
    tokens: () => call('tokens', {}),
    createToken: (json) => call('createToken', {}, { json }),
    revokeToken: (key) => call('revokeToken', { key }),
    audit: (query) => call('audit', {}, { query }),
  };
}
