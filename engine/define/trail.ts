import type { Failure } from '../views/failure.ts';
import type { Turn } from './assignment.ts';

/** The turns that an instance's flow has taken, in their order. */
export class Turns {
  readonly #byKey: Map<string, Turn>;

  constructor(earlier: Turn[]) {
    this.#byKey = new Map(earlier.map((turn) => [keyOf(turn), turn]));
  }

  get all(): Turn[] {
    return [...this.#byKey.values()];
  }

  find(turn: Pick<Turn, 'kind' | 'step' | 'visit'>): Turn | undefined {
    return this.#byKey.get(keyOf(turn));
  }

  record(turn: Turn): void {
    this.#byKey.set(keyOf(turn), turn);
  }

  /** Forgets the last handled failure before the end of `branch`, and what followed it, so that its step runs again. */
  reopenLastFailure(branch: string[], unfinished: ReadonlySet<string>): void {
    const turns = this.all.filter((turn) => !sideBySide(turn.branch, branch));
    const last = turns.findLast(({ kind, step }) => kind === 'handled' && unfinished.has(step));
    if (!last) return;
    // One transition may have handled the failures of several branches.
    const first = turns.findIndex((turn) => turn === last || (last.by !== undefined && turn.by === last.by));
    for (const turn of turns.slice(first)) if (!sideBySide(turn.branch, last.branch)) this.#byKey.delete(keyOf(turn));
  }
}

/** What the job's own path, or one branch of a split, has met on its way. */
export class Trail {
  /** For each split that it lies in: the split's name, then the branch's number. */
  readonly branch: string[];
  lastFailure: Failure | null = null;
  stepsRun = 0;
  readonly #turns: Turns;
  /** Decisions that no step has followed yet. A restart makes them afresh. */
  #openDecisions: Turn[] = [];
  /** The failed steps for which no transition has been found yet. */
  #unhandled: Turn[] = [];
  /** The failed branches of the split that it has just left. */
  #failedBranches: Trail[] = [];

  constructor(turns: Turns, branch: string[] = []) {
    this.#turns = turns;
    this.branch = branch;
  }

  record(turn: Turn): void {
    this.#turns.record(this.branch.length > 0 ? { ...turn, branch: this.branch } : turn);
  }

  decided(turn: Turn): void {
    this.#openDecisions.push(turn);
  }

  fixDecisions(): void {
    for (const decision of this.#openDecisions.splice(0)) this.record(decision);
  }

  failed(turn: Turn, failure: Failure | null): void {
    this.#unhandled = [turn];
    this.lastFailure = failure;
  }

  /** A loop has come back to a failed step, which is no longer to blame for anything. */
  completed(step: string): void {
    if (this.lastFailure?.step === step) this.lastFailure = null;
  }

  /** A transition leads on. `by` names the visit that it leaves. */
  moveOn(by: string): void {
    const unhandled = this.#unhandled.splice(0);
    for (const turn of unhandled) this.record(unhandled.length > 1 ? { ...turn, by } : turn);
    this.#failedBranches = [];
  }

  fork(split: string, count: number): Trail[] {
    this.fixDecisions();
    return Array.from({ length: count }, (_, index) => new Trail(this.#turns, [...this.branch, split, String(index)]));
  }

  join(branches: Trail[], failed: Trail[]): void {
    for (const branch of branches) {
      this.stepsRun += branch.stepsRun;
      if (!failed.includes(branch)) this.#openDecisions.push(...branch.#openDecisions);
    }
    this.#failedBranches = failed;
    this.#unhandled = failed.flatMap((branch) => branch.#unhandled);
    this.lastFailure = failed[0]?.lastFailure ?? this.lastFailure;
  }

  /** The job has failed. Where that came after a failure had been handled, a restart tries that step again. */
  prepareRestart(unfinished: ReadonlySet<string>): void {
    for (const branch of this.#failedBranches) branch.prepareRestart(unfinished);
    if (this.#failedBranches.length + this.#unhandled.length === 0)
      this.#turns.reopenLastFailure(this.branch, unfinished);
  }
}

function keyOf({ kind, step, visit }: Pick<Turn, 'kind' | 'step' | 'visit'>): string {
  return `${kind} ${visit} ${step}`;
}

/** Whether two places lie in different branches of one split. */
function sideBySide(a: string[] = [], b: string[] = []): boolean {
  const parting = a.findIndex((part, index) => index < b.length && part !== b[index]);
  return parting % 2 === 1;
}
