import type { AuditEntry, NewToken, Token, User, UserWithPassword } from '../../views/access.ts';
import type { Page } from '../../views/common.ts';
import { describeGrant } from '../../views/roles.ts';
import { localTime, moreHint, oneLine, paragraphs, table } from './format.ts';

const timeOrNever = (iso: string | null): string => (iso ? localTime(iso) : 'never');

export function describeUsers({ items }: Page<User>): string {
  if (items.length === 0) return 'No users. Add one with: batchyard users add EMAIL --role admin';
  const rows = items.map((user) => [
    oneLine(user.email),
    describeGrant(user),
    user.method,
    timeOrNever(user.lastSignInAt),
  ]);
  return table(['User', 'Role', 'Signs in by', 'Last sign-in'], rows);
}

export function describeTokens({ items }: Page<Token>): string {
  if (items.length === 0) return 'No tokens. Make one with: batchyard tokens create --role operator';
  const rows = items.map((token) => [
    token.name,
    describeGrant(token),
    localTime(token.expiresAt),
    timeOrNever(token.lastUsedAt),
    oneLine(token.createdBy),
  ]);
  return table(['Token', 'Role', 'Expires', 'Last used', 'Made by'], rows);
}

/** Explains on stderr, and leaves the password alone for stdout. */
export function revealPassword({ email, password, ...grant }: UserWithPassword): string {
  console.error(`${email} can sign in as ${describeGrant(grant)}${password ? ', with this password:' : '.'}`);
  return password ?? '';
}

export function revealToken({ name, token, expiresAt, ...grant }: NewToken): string {
  console.error(
    `The token "${name}" acts as ${describeGrant(grant)} until ${localTime(expiresAt)}. It is shown only now.`,
  );
  return token;
}

export function describeAudit({ items, next }: Page<AuditEntry>): string {
  if (items.length === 0) return 'No entries.';
  const rows = items.map(({ at, actor, action, outcome, job, executionId, detail }) =>
    [localTime(at), actor.name, actor.via, action, outcome, job, executionId, detail].map((cell) =>
      oneLine(String(cell ?? ''), 80),
    ),
  );
  return paragraphs(
    table(['When', 'Who', 'Via', 'Action', 'Outcome', 'Job', 'Execution', 'Detail'], rows),
    moreHint(next),
  );
}
