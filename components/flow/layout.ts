import dagre from '@dagrejs/dagre';
import type { GraphNode, JobGraph, Target } from '@/engine/views/job.ts';

interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A step, a sub-flow with its own layout inside, or an ending. */
type Content = { step: GraphNode; inner?: Layout } | { ending: Exclude<Target, { type: 'step' }>; words: string };
export type Box = Content & Size & { id: string; left: number; top: number };

export interface Layout extends Size {
  boxes: Box[];
  edges: { id: string; points: Point[]; label: string; at: Point }[];
}

export const FLOW_HEADER = 30;
const CHARACTER = 7.4;

function wordsFor(ending: Exclude<Target, { type: 'step' }>): string {
  if (ending.type === 'stop') return `Stop, restart at ${ending.restartAt}`;
  if (ending.type === 'fail') return 'Fail';
  return ending.exitCode ? `End as ${ending.exitCode}` : 'End';
}

function exitsOf({ kind, transitions, next }: GraphNode): { pattern: string; to: Target }[] {
  if (transitions.some(({ pattern }) => pattern === '*')) return transitions;
  if (next) return [...transitions, { pattern: '', to: { type: 'step', name: next } }];
  return transitions.length > 0 && kind !== 'decide'
    ? [...transitions, { pattern: '', to: { type: 'end' } }]
    : transitions;
}

/** Inside a sub-flow or a split, whose box shows the first part of the name. */
export function ownName({ name, flow }: GraphNode): string {
  return flow ? name.slice(flow.length + 1) : name;
}

function sizeOf(content: Content): Size {
  if ('ending' in content) return { width: content.words.length * CHARACTER + 28, height: 26 };
  if (content.inner)
    return {
      width: Math.max(content.inner.width, ownName(content.step).length * CHARACTER + 140),
      height: content.inner.height + FLOW_HEADER,
    };
  return { width: Math.max(136, ownName(content.step).length * CHARACTER + 62), height: 50 };
}

/** Places the steps of one flow from left to right. A sub-flow is laid out first, and then placed as one large step. */
export function layOut(graph: JobGraph, flow: string | null = null): Layout {
  const steps = graph.nodes.filter((node) => node.flow === flow);
  const contents = new Map<string, Content>(
    steps.map((step) => [
      `step ${step.name}`,
      { step, inner: step.kind === 'flow' || step.kind === 'split' ? layOut(graph, step.name) : undefined },
    ]),
  );
  const drawing = new dagre.graphlib.Graph({ multigraph: true });
  drawing.setGraph({ rankdir: 'LR', nodesep: 22, ranksep: 36, edgesep: 14, marginx: 16, marginy: 16 });

  for (const step of steps) {
    for (const { pattern, to } of exitsOf(step)) {
      const id = to.type === 'step' ? `step ${to.name}` : wordsFor(to);
      if (to.type !== 'step') contents.set(id, { ending: to, words: id });
      const label = { text: pattern, width: pattern.length * CHARACTER, height: pattern ? 18 : 0, labelpos: 'c' };
      drawing.setEdge(`step ${step.name}`, id, label, `${step.name} ${pattern}`);
    }
  }
  for (const [id, content] of contents) drawing.setNode(id, sizeOf(content));
  dagre.layout(drawing);

  const { width = 0, height = 0 } = drawing.graph();
  return {
    width,
    height,
    boxes: [...contents].map(([id, content]) => {
      const { x, y, width, height } = drawing.node(id);
      return { ...content, id, width, height, left: x - width / 2, top: y - height / 2 };
    }),
    edges: drawing.edges().map((edge) => {
      const { points, text, x, y } = drawing.edge(edge);
      return { id: String(edge.name), points, label: text, at: { x, y } };
    }),
  };
}
