import type { Failure } from '../views/failure.ts';
import type { GraphNode, JobGraph, Target } from '../views/job.ts';
import type { EarlierStep, Turn } from './assignment.ts';
import { transitionFor } from './exit-code.ts';
import type { Outcome } from './journal.ts';

/** What happens at each step. A run does the work; a restart plan only takes notes. */
export interface FlowActions {
  /** `earlier` is the unfinished execution that this one resumes. */
  run(name: string, pass: number, earlier: EarlierStep | undefined): Promise<Outcome & { step: EarlierStep }>;
  passOver(step: EarlierStep): void;
  decide(name: string): Promise<string>;
}

const COMPLETED: Outcome = { status: 'COMPLETED', exitCode: 'COMPLETED', failure: null };
export const STOPPED: Outcome = { status: 'STOPPED', exitCode: 'STOPPED', failure: null };

export function failed(message: string, step: string | null, kind: Failure['kind'] = 'error'): Outcome {
  return {
    status: 'FAILED',
    exitCode: 'FAILED',
    failure: { kind, message, step, phase: null, record: null, errors: [] },
  };
}

/**
 * Walks a job's graph from the top. A restart takes the same path as earlier attempts, because completed passes of a
 * step keep their exit codes and all other turns are recorded, and begins to work where that path ends.
 */
export class FlowWalk {
  readonly #graph: JobGraph;
  readonly #nodes: ReadonlyMap<string, GraphNode>;
  readonly #actions: FlowActions;
  readonly #passes = new Map<string, EarlierStep[]>();
  readonly #completedPasses = new Map<string, number>();
  readonly #visits = new Map<string, number>();
  readonly #turns: Map<string, Turn>;
  /** Decisions that no step has followed yet. A restart makes them afresh. */
  #openDecisions: Turn[] = [];
  /** The failed step for which no transition has been found yet. */
  #unhandled: Turn | undefined;
  #lastFailure: Failure | null = null;
  #stepsRun = 0;

  constructor(graph: JobGraph, history: { earlierSteps: EarlierStep[]; turns: Turn[] }, actions: FlowActions) {
    this.#graph = graph;
    this.#nodes = new Map(graph.nodes.map((node) => [node.name, node]));
    this.#actions = actions;
    this.#turns = new Map(history.turns.map((turn) => [keyOf(turn), turn]));
    for (const step of history.earlierSteps) this.#passesOf(step.name)[step.pass - 1] = step;
  }

  get turns(): Turn[] {
    return [...this.#turns.values()];
  }

  async walk(options: { undoFirst: boolean }): Promise<Outcome> {
    const { undo, start } = this.#graph;
    const undone = options.undoFirst && undo !== null ? await this.visitAlone(undo) : COMPLETED;
    if (undone.status !== 'COMPLETED') return undone;

    const outcome = await this.#walkLevel(start);
    if (outcome.status === 'FAILED' && !this.#unhandled) this.#reopenLastFailure();
    return outcome.status === 'COMPLETED' && this.#stepsRun === 0 && outcome.exitCode === 'COMPLETED'
      ? { ...outcome, exitCode: 'NOOP' }
      : outcome;
  }

  /** One step, without its transitions. */
  visitAlone(name: string): Promise<Outcome> {
    return this.#visitStep(name, 1, false);
  }

  async #walkLevel(start: string): Promise<Outcome> {
    for (let name = start; ; ) {
      const node = this.#nodes.get(name) as GraphNode;
      const visit = (this.#visits.get(name) ?? 0) + 1;
      this.#visits.set(name, visit);
      const stepsRunBefore = this.#stepsRun;
      const outcome = await this.#visit(node, visit);
      if (outcome.status === 'STOPPED') return outcome;

      const target = transitionFor(node, outcome.exitCode) ?? defaultTarget(node, outcome);
      if (!target && node.kind !== 'decide') return outcome;
      if (!target) return failed(`Decider "${name}" gave "${outcome.exitCode}", which no transition matches.`, name);
      if (target.type === 'fail') return this.#fail(name, outcome);
      if (this.#unhandled) this.#record(this.#unhandled);
      this.#unhandled = undefined;
      if (target.type === 'end') return { ...COMPLETED, exitCode: target.exitCode ?? 'COMPLETED' };
      if (target.type === 'stop') {
        const stop: Turn = { kind: 'stopped', step: name, visit, exitCode: outcome.exitCode };
        if (!this.#turns.has(keyOf(stop)) || this.#stepsRun > stepsRunBefore) {
          this.#fixDecisions();
          this.#record(stop);
          return STOPPED;
        }
      }
      name = target.type === 'stop' ? target.restartAt : target.name;
    }
  }

  async #visit(node: GraphNode, visit: number): Promise<Outcome> {
    if (node.start !== null) return this.#walkLevel(node.start);
    if (node.kind !== 'decide') return this.#visitStep(node.name, visit, node.allowStartIfComplete);

    const decision = { kind: 'decided', step: node.name, visit } as const;
    const recorded = this.#turns.get(keyOf(decision));
    const exitCode = recorded?.exitCode ?? (await this.#actions.decide(node.name));
    if (!recorded) this.#openDecisions.push({ ...decision, exitCode });
    return { ...COMPLETED, exitCode };
  }

  async #visitStep(name: string, visit: number, runsAgain: boolean): Promise<Outcome> {
    this.#fixDecisions();
    const passes = this.#passesOf(name);
    const pass = (this.#completedPasses.get(name) ?? 0) + 1;
    const earlier = passes[pass - 1];
    const handled = this.#turns.get(keyOf({ kind: 'handled', step: name, visit }));
    if (handled) {
      if (earlier) this.#actions.passOver(earlier);
      return { status: 'FAILED', exitCode: handled.exitCode, failure: null };
    }
    // In a loop, only the last pass that an earlier attempt reached runs again.
    if (earlier?.status === 'COMPLETED' && !(runsAgain && pass === passes.length)) {
      this.#completedPasses.set(name, pass);
      this.#actions.passOver(earlier);
      return { ...COMPLETED, exitCode: earlier.exitCode };
    }

    this.#stepsRun++;
    // A loop that comes back to a failed step resumes it, as a restart would: beginning again would write twice.
    const { step, ...outcome } = await this.#actions.run(
      name,
      pass,
      earlier?.status === 'COMPLETED' ? undefined : earlier,
    );
    passes[pass - 1] = step;
    if (outcome.status === 'COMPLETED') this.#completedPasses.set(name, pass);
    if (outcome.status === 'FAILED') {
      this.#unhandled = { kind: 'handled', step: name, visit, exitCode: outcome.exitCode };
      this.#lastFailure = outcome.failure;
    }
    return outcome;
  }

  #fail(name: string, outcome: Outcome): Outcome {
    const ending = failed(`The flow fails when "${name}" ends with ${outcome.exitCode}.`, name);
    return { ...ending, failure: this.#lastFailure ?? ending.failure };
  }

  /** The job failed after a failure had been handled, so a restart tries that step again. */
  #reopenLastFailure(): void {
    const turns = this.turns;
    const last = turns.findLastIndex(({ kind }) => kind === 'handled');
    if (last !== -1) for (const turn of turns.slice(last)) this.#turns.delete(keyOf(turn));
  }

  #fixDecisions(): void {
    for (const decision of this.#openDecisions) this.#record(decision);
    this.#openDecisions = [];
  }

  #record(turn: Turn): void {
    this.#turns.set(keyOf(turn), turn);
  }

  #passesOf(name: string): EarlierStep[] {
    const passes = this.#passes.get(name) ?? [];
    this.#passes.set(name, passes);
    return passes;
  }
}

function keyOf({ kind, step, visit }: Omit<Turn, 'exitCode'>): string {
  return `${kind} ${visit} ${step}`;
}

function defaultTarget(node: GraphNode, outcome: Outcome): Target | undefined {
  return outcome.status === 'COMPLETED' && node.next !== null ? { type: 'step', name: node.next } : undefined;
}
