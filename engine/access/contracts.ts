import type {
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
} from '../views/access.ts';
import type { Page } from '../views/common.ts';

/** What an admin does. A user is named by id or e-mail address, and a token by id or name. */
export interface Administration {
  users(): Promise<Page<User>>;
  addUser(request: UserRequest): Promise<UserWithPassword>;
  changeUser(key: string, grant: GrantRequest): Promise<User>;
  /** Also signs the user out everywhere. */
  resetPassword(key: string, request?: PasswordRequest): Promise<UserWithPassword>;
  removeUser(key: string): Promise<void>;
  tokens(): Promise<Page<Token>>;
  createToken(request: TokenRequest): Promise<NewToken>;
  revokeToken(key: string): Promise<void>;
  audit(query?: AuditQuery): Promise<Page<AuditEntry>>;
}
