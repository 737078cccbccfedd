import { type IdempotencyKey, isUniqueViolation, type Repository } from '../repository.ts';

const KEEP_MS = 24 * 3600_000;

export interface KeyName {
  callerId: string;
  key: string;
}

export class KeyStore {
  readonly #keys: Repository['db']['idempotencyKey'];

  constructor({ db }: Repository) {
    this.#keys = db.idempotencyKey;
  }

  /** Null if the key is now ours. Otherwise, what an earlier request left. */
  async claim(name: KeyName, request: string): Promise<Pick<IdempotencyKey, 'request' | 'executionId'> | null> {
    await this.#keys.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEEP_MS) } } });
    try {
      await this.#keys.create({ data: { ...name, request, createdAt: new Date() } });
      return null;
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      return (await this.#keys.findUnique({ where: { callerId_key: name } })) ?? this.claim(name, request);
    }
  }

  async settle(name: KeyName, executionId: number): Promise<void> {
    await this.#keys.updateMany({ where: name, data: { executionId } });
  }

  async release(name: KeyName): Promise<void> {
    await this.#keys.deleteMany({ where: name });
  }
}
