import type { AuditFacts, AuditStore } from '../repository/access/audit-store.ts';
import type { AuditEntry } from '../views/access.ts';
import type { Actor } from '../views/common.ts';
import { isRefusal } from '../views/refusal.ts';

type Action = AuditEntry['action'];

/** The audit trail, as one actor writes to it. */
export class Trail {
  readonly actor: Actor;
  readonly #store: AuditStore;
  readonly #address: string | null;

  constructor(store: AuditStore, actor: Actor, address: string | null = null) {
    this.#store = store;
    this.actor = actor;
    this.#address = address;
  }

  note(action: Action, facts: AuditFacts = {}, outcome = 'done'): Promise<number> {
    return this.#store.add({ actor: this.actor, address: this.#address, action, outcome, ...facts });
  }

  /** The entry is written first, so that nothing is done that the trail does not show. */
  async around<Result>(
    action: Action,
    facts: AuditFacts,
    work: () => Promise<Result>,
    factsOf: (result: Result) => AuditFacts = () => ({}),
  ): Promise<Result> {
    const id = await this.note(action, facts, 'unknown');
    // The caller must hear what became of the action, even if the entry has to stay "unknown".
    const settle = (outcome: string, more: AuditFacts): Promise<void> =>
      this.#store.settle(id, outcome, more).catch(() => {});
    try {
      const result = await work();
      await settle('done', factsOf(result));
      return result;
    } catch (error) {
      await settle(isRefusal(error) ? error.body.code : 'internal', {});
      throw error;
    }
  }
}

/** Parameters as the trail spells them. */
export function asPairs(parameters: Record<string, unknown>): string {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(' ');
}
