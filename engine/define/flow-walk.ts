import type { Failure } from '../views/failure.ts';
import type { GraphNode, JobGraph, Target } from '../views/job.ts';
import type { EarlierStep, Turn } from './assignment.ts';
import { transitionFor } from './exit-code.ts';
import type { Outcome } from './journal.ts';
import { Trail, Turns } from './trail.ts';

/** What happens at each step. A run does the work; a restart plan only takes notes. */
export interface FlowActions {
  /** `earlier` is the unfinished execution that this one resumes. */
  run(name: string, pass: number, earlier: EarlierStep | undefined): Promise<Outcome & { step: EarlierStep }>;
  passOver(step: EarlierStep): void;
  decide(name: string): Promise<string>;
  /** The actions for each branch of a split. */
  fork(split: string, count: number): FlowActions[];
}

/** The job's own path, or one branch of a split. */
interface Path {
  trail: Trail;
  actions: FlowActions;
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
  readonly #passes = new Map<string, EarlierStep[]>();
  readonly #completedPasses = new Map<string, number>();
  readonly #visits = new Map<string, number>();
  readonly #turns: Turns;
  readonly #main: Path;

  constructor(graph: JobGraph, history: { earlierSteps: EarlierStep[]; turns: Turn[] }, actions: FlowActions) {
    this.#graph = graph;
    this.#nodes = new Map(graph.nodes.map((node) => [node.name, node]));
    this.#turns = new Turns(history.turns);
    this.#main = { trail: new Trail(this.#turns), actions };
    for (const step of history.earlierSteps) this.#passesOf(step.name)[step.pass - 1] = step;
  }

  get turns(): Turn[] {
    return this.#turns.all;
  }

  /** The steps that have begun and not completed, in this attempt or an earlier one. */
  get unfinished(): EarlierStep[] {
    return [...this.#passes.values()].flat().filter(({ status }) => status !== 'COMPLETED');
  }

  async walk(options: { undoFirst: boolean }): Promise<Outcome> {
    const { undo, start } = this.#graph;
    const { trail } = this.#main;
    const undone = options.undoFirst && undo !== null ? await this.visitAlone(undo) : COMPLETED;
    if (undone.status !== 'COMPLETED') return undone;

    const outcome = await this.#walkLevel(start, this.#main);
    if (outcome.status === 'FAILED') trail.prepareRestart(new Set(this.unfinished.map(({ name }) => name)));
    return outcome.status === 'COMPLETED' && trail.stepsRun === 0 && outcome.exitCode === 'COMPLETED'
      ? { ...outcome, exitCode: 'NOOP' }
      : outcome;
  }

  /** One step, without its transitions. */
  visitAlone(name: string): Promise<Outcome> {
    return this.#visitStep(name, 1, false, this.#main);
  }

  async #walkLevel(start: string, path: Path): Promise<Outcome> {
    const { trail } = path;
    for (let name = start; ; ) {
      const node = this.#nodes.get(name) as GraphNode;
      const visit = (this.#visits.get(name) ?? 0) + 1;
      this.#visits.set(name, visit);
      const stepsRunBefore = trail.stepsRun;
      const outcome = await this.#visit(node, visit, path);
      if (outcome.status === 'STOPPED') return outcome;

      const target = transitionFor(node, outcome.exitCode) ?? defaultTarget(node, outcome);
      if (!target && node.kind !== 'decide') return outcome;
      if (!target) return failed(`Decider "${name}" gave "${outcome.exitCode}", which no transition matches.`, name);
      if (target.type === 'fail') {
        const ending = failed(`The flow fails when "${name}" ends with ${outcome.exitCode}.`, name);
        return { ...ending, failure: trail.lastFailure ?? ending.failure };
      }
      trail.moveOn(`${visit} ${name}`);
      if (target.type === 'end') return { ...COMPLETED, exitCode: target.exitCode ?? 'COMPLETED' };
      if (target.type === 'stop') {
        const stop: Turn = { kind: 'stopped', step: name, visit, exitCode: outcome.exitCode };
        if (!this.#turns.find(stop) || trail.stepsRun > stepsRunBefore) {
          trail.fixDecisions();
          trail.record(stop);
          return STOPPED;
        }
      }
      name = target.type === 'stop' ? target.restartAt : target.name;
    }
  }

  async #visit(node: GraphNode, visit: number, path: Path): Promise<Outcome> {
    if (node.start !== null) return this.#walkLevel(node.start, path);
    if (node.branches) return this.#visitSplit(node.name, node.branches, path);
    if (node.kind !== 'decide') return this.#visitStep(node.name, visit, node.allowStartIfComplete, path);

    const decision = { kind: 'decided', step: node.name, visit } as const;
    const recorded = this.#turns.find(decision);
    const exitCode = recorded?.exitCode ?? (await path.actions.decide(node.name));
    if (!recorded) path.trail.decided({ ...decision, exitCode });
    return { ...COMPLETED, exitCode };
  }

  /** Every branch runs to its end, whatever becomes of the others. */
  async #visitSplit(name: string, starts: string[], { trail, actions }: Path): Promise<Outcome> {
    const trails = trail.fork(name, starts.length);
    const paths = actions
      .fork(name, starts.length)
      .map((own, index) => ({ actions: own, trail: trails[index] as Trail }));
    const walks = paths.map((path, index) => this.#walkLevel(starts[index] as string, path));
    await Promise.allSettled(walks);
    const outcomes = await Promise.all(walks);
    trail.join(
      trails,
      trails.filter((_trail, index) => outcomes[index]?.status === 'FAILED'),
    );
    const failure = outcomes.find(({ status }) => status === 'FAILED');
    if (failure) return { ...failure, exitCode: 'FAILED' };
    return outcomes.some(({ status }) => status === 'STOPPED') ? STOPPED : COMPLETED;
  }

  async #visitStep(name: string, visit: number, runsAgain: boolean, { trail, actions }: Path): Promise<Outcome> {
    trail.fixDecisions();
    const passes = this.#passesOf(name);
    const pass = (this.#completedPasses.get(name) ?? 0) + 1;
    const earlier = passes[pass - 1];
    const handled = this.#turns.find({ kind: 'handled', step: name, visit });
    if (handled) {
      if (earlier) actions.passOver(earlier);
      return { status: 'FAILED', exitCode: handled.exitCode, failure: null };
    }
    // In a loop, only the last pass that an earlier attempt reached runs again.
    if (earlier?.status === 'COMPLETED' && !(runsAgain && pass === passes.length)) {
      this.#completedPasses.set(name, pass);
      actions.passOver(earlier);
      return { ...COMPLETED, exitCode: earlier.exitCode };
    }

    trail.stepsRun++;
    // A loop that comes back to a failed step resumes it, as a restart would: beginning again would write twice.
    const { step, ...outcome } = await actions.run(name, pass, earlier?.status === 'COMPLETED' ? undefined : earlier);
    passes[pass - 1] = step;
    if (outcome.status === 'COMPLETED') {
      this.#completedPasses.set(name, pass);
      trail.completed(name);
    }
    if (outcome.status === 'FAILED')
      trail.failed({ kind: 'handled', step: name, visit, exitCode: outcome.exitCode }, outcome.failure);
    return outcome;
  }

  #passesOf(name: string): EarlierStep[] {
    const passes = this.#passes.get(name) ?? [];
    this.#passes.set(name, passes);
    return passes;
  }
}

function defaultTarget(node: GraphNode, outcome: Outcome): Target | undefined {
  return outcome.status === 'COMPLETED' && node.next !== null ? { type: 'step', name: node.next } : undefined;
}
