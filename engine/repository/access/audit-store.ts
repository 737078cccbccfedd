import type { AuditEntry, AuditQuery } from '../../views/access.ts';
import type { Page } from '../../views/common.ts';
import { Refusal } from '../../views/refusal.ts';
import type { AuditEntry as AuditRow, Repository } from '../repository.ts';

export type AuditFacts = Partial<Pick<AuditEntry, 'job' | 'executionId' | 'detail'>>;
export type NewAuditEntry = Pick<AuditEntry, 'actor' | 'address' | 'action' | 'outcome'> & AuditFacts;

const MAX_TEXT = 1000;

function entryOf({ id, at, actor, via, ...others }: AuditRow): AuditEntry {
  return { id, at: at.toISOString(), actor: { name: actor, via }, ...others } as AuditEntry;
}

function columnsOf({ job, executionId, detail }: AuditFacts): AuditFacts {
  const clip = (text?: string | null): string | undefined => text?.slice(0, MAX_TEXT).replaceAll('\0', '');
  return { job: clip(job), executionId, detail: clip(detail) };
}

export class AuditStore {
  readonly #db: Repository['db'];

  constructor({ db }: Repository) {
    this.#db = db;
  }

  /** Null if there is no such execution. */
  async jobOf(executionId: number): Promise<string | null> {
    return (await this.#db.jobExecution.findUnique({ where: { id: executionId }, select: { job: true } }))?.job ?? null;
  }

  async add({ actor, address, action, outcome, ...facts }: NewAuditEntry): Promise<number> {
    const job = facts.job ?? (facts.executionId ? await this.jobOf(facts.executionId) : null);
    const data = {
      at: new Date(),
      actor: actor.name,
      via: actor.via,
      address,
      action,
      outcome,
      ...columnsOf({ ...facts, job }),
    };
    return (await this.#db.auditEntry.create({ data, select: { id: true } })).id;
  }

  async settle(id: number, outcome: string, facts: AuditFacts): Promise<void> {
    await this.#db.auditEntry.updateMany({ where: { id }, data: { outcome, ...columnsOf(facts) } });
  }

  async list({ limit = 50, after, from, to, ...filters }: AuditQuery = {}): Promise<Page<AuditEntry>> {
    if (after !== undefined && !/^\d{1,9}$/.test(after)) {
      throw new Refusal('invalid-request', '`after` must be the `next` of an earlier page.');
    }
    const rows = await this.#db.auditEntry.findMany({
      where: {
        ...filters,
        id: { lt: after ? Number(after) : undefined },
        at: { gte: from && new Date(from), lt: to && new Date(to) },
      },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const items = rows.slice(0, limit).map(entryOf);
    return { items, next: rows.length > limit ? String(items.at(-1)?.id) : null };
  }
}
