import {
  AuditEntry,
  AuditQuery,
  GrantRequest,
  NewToken,
  PasswordRequest,
  Token,
  TokenRequest,
  User,
  UserRequest,
  UserWithPassword,
} from '../../../engine/views/access.ts';
import { pageOf } from '../../../engine/views/common.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';

export const adminEndpoints: Endpoint[] = [
  endpoint('users', {
    summary: 'List users',
    role: 'admin',
    reply: pageOf(User),
    handle: ({ admin }) => admin.users(),
  }),
  endpoint('addUser', {
    summary: 'Add a user who signs in with a password',
    role: 'admin',
    body: UserRequest,
    reply: UserWithPassword,
    status: 201,
    handle: ({ admin, body }) => admin.addUser(body),
  }),
  endpoint('changeUser', {
    summary: "Change a user's role",
    role: 'admin',
    body: GrantRequest,
    reply: User,
    handle: ({ admin, path, body }) => admin.changeUser(path.key, body),
  }),
  endpoint('resetPassword', {
    summary: 'Give a user a new password',
    description: 'Ends all their sessions.',
    role: 'admin',
    body: PasswordRequest,
    reply: UserWithPassword,
    handle: ({ admin, path, body }) => admin.resetPassword(path.key, body),
  }),
  endpoint('removeUser', {
    summary: 'Remove a user',
    role: 'admin',
    reply: null,
    handle: ({ admin, path }) => admin.removeUser(path.key),
  }),
  endpoint('tokens', {
    summary: 'List API tokens',
    role: 'admin',
    reply: pageOf(Token),
    handle: ({ admin }) => admin.tokens(),
  }),
  endpoint('createToken', {
    summary: 'Create an API token',
    role: 'admin',
    body: TokenRequest,
    reply: NewToken,
    status: 201,
    handle: ({ admin, body }) => admin.createToken(body),
  }),
  endpoint('revokeToken', {
    summary: 'Revoke an API token',
    role: 'admin',
    reply: null,
    handle: ({ admin, path }) => admin.revokeToken(path.key),
  }),
  endpoint('audit', {
    summary: 'List who did what, newest first',
    role: 'admin',
    query: AuditQuery,
    reply: pageOf(AuditEntry),
    handle: ({ admin, query }) => admin.audit(query),
  }),
];
