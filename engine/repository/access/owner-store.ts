import type { Repository } from '../repository.ts';

/** Who sent each upload. */
export class OwnerStore {
  readonly #owners: Repository['db']['uploadOwner'];

  constructor({ db }: Repository) {
    this.#owners = db.uploadOwner;
  }

  async set(name: string, callerId: string): Promise<void> {
    await this.#owners.upsert({ where: { name }, create: { name, callerId }, update: { callerId } });
  }

  async forget(name: string): Promise<void> {
    await this.#owners.deleteMany({ where: { name } });
  }

  async owns(callerId: string, name: string): Promise<boolean> {
    return (await this.#owners.count({ where: { name, callerId } })) > 0;
  }

  async names(callerId: string, take: number, after?: string): Promise<string[]> {
    const rows = await this.#owners.findMany({
      where: { callerId, name: { gt: after } },
      orderBy: { name: 'asc' },
      take,
    });
    return rows.map(({ name }) => name);
  }
}
