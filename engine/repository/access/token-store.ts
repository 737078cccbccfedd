import type { Token } from '../../views/access.ts';
import { Refusal } from '../../views/refusal.ts';
import { type ApiToken, isUniqueViolation, type Repository } from '../repository.ts';
import { columnsOf, grantOf } from './grant.ts';

/** How stale `lastUsedAt` may be, so that a busy token does not write at every request. */
const LAST_USE_MS = 60_000;

function tokenOf(row: ApiToken): Token {
  return {
    id: row.id,
    name: row.name,
    ...grantOf(row),
    createdBy: row.createdBy,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  };
}

export class TokenStore {
  readonly #tokens: Repository['db']['apiToken'];

  constructor({ db }: Repository) {
    this.#tokens = db.apiToken;
  }

  async list(): Promise<Token[]> {
    return (await this.#tokens.findMany({ orderBy: { createdAt: 'desc' } })).map(tokenOf);
  }

  async add(token: Token, hash: string): Promise<void> {
    await this.#tokens.create({ data: { ...token, ...columnsOf(token), hash } }).catch((error) => {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal('conflict', `There is already a token "${token.name}".`, { fields: { name: 'Is taken' } });
    });
  }

  /** The token with this hash, unless it has expired. */
  async use(hash: string): Promise<Token | null> {
    const now = new Date();
    const row = await this.#tokens.findUnique({ where: { hash } });
    if (!row || row.expiresAt <= now) return null;
    if (now.getTime() - (row.lastUsedAt?.getTime() ?? 0) > LAST_USE_MS) {
      await this.#tokens.updateMany({ where: { hash }, data: { lastUsedAt: now } });
    }
    return tokenOf(row);
  }

  async remove(key: string): Promise<Token | null> {
    const row = await this.#tokens.findFirst({ where: { OR: [{ id: key }, { name: key }] } });
    if (row) await this.#tokens.deleteMany({ where: { id: row.id } });
    return row && tokenOf(row);
  }
}
