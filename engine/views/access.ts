import { z } from 'zod';
import { Actor, Id, PageQuery, Time } from './common.ts';
import { AUDIT_ACTIONS, MIN_PASSWORD_LENGTH, ROLES } from './roles.ts';

export const Role = z.enum(ROLES);
export type Role = z.infer<typeof Role>;

const Line = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, 'Must not hold control characters');
const JobNames = z.array(Line).min(1).max(500).nullable().describe('The jobs that the role is limited to. Null is all');
const Email = z.email({ pattern: z.regexes.html5Email, error: 'Must be an e-mail address' }).max(254);
const GivenPassword = z.string().max(128);
const NewPassword = GivenPassword.min(MIN_PASSWORD_LENGTH, `Must have at least ${MIN_PASSWORD_LENGTH} characters`);

export const Grant = z.object({ role: Role, jobs: JobNames });
export type Grant = z.infer<typeof Grant>;

export const GrantRequest = z.strictObject({ role: Role, jobs: JobNames });
export type GrantRequest = z.infer<typeof GrantRequest>;

const SignInMethod = z.enum(['password', 'oidc']);

/** Whoever made a request. */
export const Caller = Grant.extend({
  id: z.string(),
  name: z.string().describe("A user's e-mail address, or `token:` and a token's name"),
  method: z.enum([...SignInMethod.options, 'token']),
});
export type Caller = z.infer<typeof Caller>;

export const User = Grant.extend({
  id: z.string(),
  email: z.string(),
  method: SignInMethod.describe("With `oidc`, the provider's groups set the role at each sign-in"),
  createdAt: Time,
  lastSignInAt: Time.nullable(),
});
export type User = z.infer<typeof User>;

export const PasswordRequest = z.strictObject({
  password: NewPassword.optional().describe('The default is a random one'),
});
export type PasswordRequest = z.infer<typeof PasswordRequest>;

export const UserRequest = PasswordRequest.extend({ email: Email, role: Role, jobs: JobNames.optional() });
export type UserRequest = z.infer<typeof UserRequest>;

export const UserWithPassword = User.extend({
  password: z.string().nullable().describe('If one was made. It is shown only here'),
});
export type UserWithPassword = z.infer<typeof UserWithPassword>;

export const Token = Grant.extend({
  id: z.string(),
  name: z.string(),
  createdBy: z.string(),
  createdAt: Time,
  expiresAt: Time,
  lastUsedAt: Time.nullable().describe('To the minute'),
});
export type Token = z.infer<typeof Token>;

export const TokenRequest = z.strictObject({
  role: Role,
  jobs: JobNames.optional(),
  name: Line.optional().describe('Stands in the audit trail'),
  days: z.int().min(1).max(3650).optional().describe('Until it expires. The default is 90'),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

export const NewToken = Token.extend({ token: z.string().describe('It is shown only here') });
export type NewToken = z.infer<typeof NewToken>;

export const SignInOptions = z.object({
  needsSetup: z.boolean().describe('There is no admin yet'),
  oidc: z.object({ label: z.string(), url: z.string() }).nullable(),
});
export type SignInOptions = z.infer<typeof SignInOptions>;

export const SignInRequest = z.strictObject({ email: Email, password: GivenPassword });
export type SignInRequest = z.infer<typeof SignInRequest>;

export const SetupRequest = z.strictObject({
  code: z.string().max(100).describe('What follows `#` in the link that the server printed'),
  email: Email,
  password: NewPassword,
});
export type SetupRequest = z.infer<typeof SetupRequest>;

export const PasswordChange = z.strictObject({ current: GivenPassword, password: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const AuditEntry = z.object({
  id: Id,
  at: Time,
  actor: Actor,
  address: z.string().nullable().describe('The IP address that the request came from'),
  action: z.enum(AUDIT_ACTIONS),
  outcome: z.string().describe("`done`, a refusal's code, or `unknown` if the process ended in mid-action"),
  job: z.string().nullable(),
  executionId: Id.nullable(),
  detail: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditQuery = PageQuery.extend({
  actor: z.string().max(300).optional().describe("The actor's whole name"),
  via: Actor.shape.via.optional(),
  action: AuditEntry.shape.action.optional(),
  job: z.string().max(300).optional(),
  executionId: Id.optional(),
  from: z.iso.datetime({ offset: true }).optional().describe('At or after'),
  to: z.iso.datetime({ offset: true }).optional().describe('Before'),
});
export type AuditQuery = z.infer<typeof AuditQuery>;
