import { isDeepStrictEqual } from 'node:util';
import type { GraphNode, JobGraph, Target } from '../views/job.ts';
import { isJunction } from '../views/junction.ts';
import { DefinitionError } from './check-options.ts';
import { bySpecificity } from './exit-code.ts';
import type { AnyStep, StepDefinition, TransitionTarget } from './step.ts';
import { suggest } from './suggest.ts';

/** A job's steps as a graph that can be stored and drawn, and the code behind each name. */
export interface Flow {
  graph: JobGraph;
  steps: ReadonlyMap<string, StepDefinition>;
}

interface Draft {
  nodes: GraphNode[];
  steps: Map<string, StepDefinition>;
}

export function buildFlow(list: readonly AnyStep[], undo: AnyStep | undefined): Flow {
  const draft: Draft = { nodes: [], steps: new Map() };
  const start = addLevel(draft, list, null);
  if (undo) {
    const definition = definitionOf(undo);
    if (isJunction(definition.work.kind) || definition.transitions.length > 0) {
      throw new DefinitionError('`undo` is one step, with no transitions.');
    }
    register(draft, definition.name, definition);
  }
  return { graph: { start, nodes: draft.nodes, undo: undo?.definition.name ?? null }, steps: draft.steps };
}

/** Adds the steps of the job, of one sub-flow or of one branch, and gives the name of the first. */
function addLevel(draft: Draft, list: readonly AnyStep[], flow: string | null): string {
  const owner = flow === null ? 'The job' : `Sub-flow "${flow}"`;
  if (!Array.isArray(list) || list.length === 0)
    throw new DefinitionError(`${owner} needs an array of one step or more.`);
  const qualify = (name: string): string => (flow === null ? name : `${flow}.${name}`);
  const listed = list.map(definitionOf);
  // Steps that are only a transition's target join the end of this queue.
  const queue = [...listed];
  const level: GraphNode[] = [];

  const resolve = (target: TransitionTarget): Target => {
    if (typeof target === 'string') return { type: 'step', name: qualify(target) };
    if (typeof target === 'object' && target !== null && 'type' in target) {
      return target.type === 'stop' ? { type: 'stop', restartAt: qualify(target.restartAt) } : target;
    }
    const definition = definitionOf(target);
    const known = queue.find(({ work }) => work === definition.work);
    if (!known) queue.push(definition);
    else if (!covers(known, definition)) {
      throw new DefinitionError(
        `Step "${definition.name}" is given transitions or listeners in two places. Give them all where it first stands.`,
      );
    }
    return { type: 'step', name: qualify(definition.name) };
  };

  for (const [index, definition] of queue.entries()) {
    const { work } = definition;
    const name = qualify(definition.name);
    const following = listed[index + 1];
    register(draft, name, definition);
    const node: GraphNode = {
      name,
      kind: work.kind,
      flow,
      start: null,
      job: work.kind === 'job' ? work.job.name : null,
      transitions: definition.transitions
        .map(({ pattern, target }) => ({ pattern, to: resolve(target) }))
        .sort((a, b) => bySpecificity(a.pattern, b.pattern)),
      next: following && work.kind !== 'decide' ? qualify(following.name) : null,
      allowStartIfComplete: 'options' in work && work.options.allowStartIfComplete === true,
    };
    draft.nodes.push(node);
    level.push(node);
    if (work.kind === 'flow') node.start = addLevel(draft, work.steps, name);
    if (work.kind === 'split') node.branches = work.branches.map((branch) => addLevel(draft, branch, name));
  }
  return checkLevel(level, owner);
}

/** `.on` and `.listen` give copies of a step, of which the graph keeps one. */
function covers(kept: StepDefinition, other: StepDefinition): boolean {
  return (
    other.transitions.every((transition) => kept.transitions.some((own) => isDeepStrictEqual(own, transition))) &&
    other.listeners.every((listener) => kept.listeners.includes(listener))
  );
}

function definitionOf(step: AnyStep): StepDefinition {
  if (step?.definition) return step.definition;
  const { name } = Object(step) as { name?: unknown };
  throw new DefinitionError(
    typeof name === 'string' && typeof step === 'object'
      ? `Step "${name}" has no writer. End its chain with .write or .writeChunk.`
      : 'Something among the steps is not a finished step. A chunk step needs .read, and then .write or .writeChunk.',
  );
}

function register(draft: Draft, name: string, definition: StepDefinition): void {
  if (typeof definition.name !== 'string' || !/^\P{Cc}{1,100}$/u.test(definition.name)) {
    throw new DefinitionError(
      `${JSON.stringify(definition.name)} cannot name a step. Use text of up to 100 characters.`,
    );
  }
  if (draft.steps.has(name))
    throw new DefinitionError(`Two steps are named "${name}". A restart tells steps apart by name.`);
  draft.steps.set(name, definition);
}

/** The names that can follow a node, with null for an end of its flow. */
export function successors(node: GraphNode): (string | null)[] {
  const targets = node.transitions.map(({ to }) =>
    to.type === 'step' ? to.name : to.type === 'stop' ? to.restartAt : null,
  );
  const fallsThrough = node.kind !== 'decide' && !node.transitions.some(({ pattern }) => /^\*+$/.test(pattern));
  return fallsThrough ? [...targets, node.next] : targets;
}

function checkLevel(level: GraphNode[], owner: string): string {
  const byName = new Map(level.map((node) => [node.name, node]));
  const names = [...byName.keys()];
  for (const node of level) {
    const patterns = node.transitions.map(({ pattern }) => pattern);
    const twice = patterns.find((pattern, index) => patterns.indexOf(pattern) !== index);
    if (twice !== undefined) throw new DefinitionError(`Step "${node.name}" has two transitions on "${twice}".`);
    if (node.kind === 'decide' && patterns.length === 0) {
      throw new DefinitionError(
        `Decider "${node.name}" leads nowhere. Add .on(code, target) for each code that it gives.`,
      );
    }
    const unknown = successors(node).find((name) => name !== null && !byName.has(name));
    if (unknown)
      throw new DefinitionError(
        `Step "${node.name}" leads to an unknown step "${unknown}". ${suggest(unknown, names)}`,
      );
  }

  const start = names[0] as string;
  const reached = new Set<string | null>([start]);
  for (const name of reached) {
    const node = name === null ? undefined : byName.get(name);
    for (const next of node ? successors(node) : []) reached.add(next);
  }
  const unreached = names.find((name) => !reached.has(name));
  if (unreached) throw new DefinitionError(`Step "${unreached}" can never run: no step leads to it.`);
  if (!reached.has(null)) throw new DefinitionError(`${owner} can never end: every step leads on to another.`);
  return start;
}
