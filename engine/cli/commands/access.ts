import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import type { AuditQuery, Role } from '../../views/access.ts';
import { AUDIT_ACTIONS, describeGrant, ROLES } from '../../views/roles.ts';
import { id, list, time, wholeNumber } from '../arguments.ts';
import { type BackendOptions, backendCommand, print, withBackend } from '../backend.ts';
import { describeAudit, describeTokens, describeUsers, revealPassword, revealToken } from '../text/access.ts';

interface GrantOptions extends BackendOptions {
  role: Role;
  jobs?: string[];
}

interface PasswordOptions extends BackendOptions {
  passwordStdin?: boolean;
}

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from stdin; without this, a random one is printed',
] as const;

function grantCommand(parent: Command, name: string): Command {
  return backendCommand(parent, name)
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .option('--jobs <list>', 'limit the role to these jobs', list);
}

async function passwordOf({ passwordStdin }: PasswordOptions): Promise<string | undefined> {
  return passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
}

function addUserCommands(users: Command): void {
  backendCommand(users, 'list')
    .description('list the users')
    .action((options: BackendOptions) =>
      withBackend(options, async ({ admin }) => print(options, await admin.users(), describeUsers)),
    );

  grantCommand(users, 'add')
    .description('add a user who signs in with a password')
    .argument('<email>', "the user's e-mail address")
    .option(...PASSWORD_STDIN)
    .action((email: string, options: GrantOptions & PasswordOptions) =>
      withBackend(options, async ({ admin }) => {
        const { role, jobs } = options;
        print(options, await admin.addUser({ email, role, jobs, password: await passwordOf(options) }), revealPassword);
      }),
    );

  grantCommand(users, 'set-role')
    .description("change a user's role; without --jobs, it holds for all jobs")
    .argument('<email>', "the user's e-mail address")
    .action((email: string, options: GrantOptions) =>
      withBackend(options, async ({ admin }) => {
        const user = await admin.changeUser(email, { role: options.role, jobs: options.jobs ?? null });
        print(options, user, () => `${user.email} is now ${describeGrant(user)}.`);
      }),
    );

  backendCommand(users, 'reset-password')
    .description('give a user a new password, and sign them out everywhere')
    .argument('<email>', "the user's e-mail address")
    .option(...PASSWORD_STDIN)
    .action((email: string, options: PasswordOptions) =>
      withBackend(options, async ({ admin }) => {
        print(options, await admin.resetPassword(email, { password: await passwordOf(options) }), revealPassword);
      }),
    );

  backendCommand(users, 'remove')
    .description('remove a user')
    .argument('<email>', "the user's e-mail address")
    .action((email: string, options: BackendOptions) =>
      withBackend(options, ({ admin }) => admin.removeUser(email).then(() => console.error(`Removed ${email}.`))),
    );
}

function addTokenCommands(tokens: Command): void {
  backendCommand(tokens, 'list')
    .description('list the tokens')
    .action((options: BackendOptions) =>
      withBackend(options, async ({ admin }) => print(options, await admin.tokens(), describeTokens)),
    );

  grantCommand(tokens, 'create')
    .description('make a token, and print it alone on stdout')
    .option('--name <name>', 'its name in the audit trail')
    .option('--days <days>', 'until it expires (default: 90)', wholeNumber(1, 3650))
    .action((options: GrantOptions & { name?: string; days?: number }) =>
      withBackend(options, async ({ admin }) => {
        const { role, jobs, name, days } = options;
        print(options, await admin.createToken({ role, jobs, name, days }), revealToken);
      }),
    );

  backendCommand(tokens, 'revoke')
    .description('revoke a token')
    .argument('<name>', "the token's name or id")
    .action((name: string, options: BackendOptions) =>
      withBackend(options, ({ admin }) => admin.revokeToken(name).then(() => console.error(`Revoked ${name}.`))),
    );
}

export function addAccessCommands(program: Command): void {
  addUserCommands(program.command('users').description('add, change and remove users'));
  addTokenCommands(program.command('tokens').description('create and revoke API tokens'));

  backendCommand(program, 'audit')
    .description('list who did what, newest first')
    .option('--actor <name>', 'by this user, or token:NAME')
    .addOption(new Option('--action <action>', 'of this kind').choices(AUDIT_ACTIONS))
    .option('--job <name>', 'on this job')
    .option('--execution <id>', 'on this execution', id)
    .option('--from <date>', 'at or after this local time', time)
    .option('--to <date>', 'before this local time', time)
    .option('--limit <count>', 'how many (default: 50)', wholeNumber(1, 200))
    .option('--after <next>', 'go on where the last page ended')
    .action((options: BackendOptions & AuditQuery & { execution?: number }) =>
      withBackend(options, async ({ admin }) => {
        const { actor, action, job, execution: executionId, from, to, limit, after } = options;
        print(options, await admin.audit({ actor, action, job, executionId, from, to, limit, after }), describeAudit);
      }),
    );
}
