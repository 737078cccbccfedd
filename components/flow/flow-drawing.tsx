import { type ReactNode, useCallback, useId, useMemo, useState } from 'react';
import type { Status } from '@/engine/views/common.ts';
import type { JobGraph } from '@/engine/views/job.ts';
import { cn } from '@/lib/cn.ts';
import { StatusLabel, toneOf } from '../runs/status.tsx';
import { Scroller } from '../ui/table.tsx';
import { type Box, FLOW_HEADER, type Layout, layOut, ownName } from './layout.ts';
import { STEP_KINDS } from './step-kind.ts';

/** By step name. With it, the graph shows the path that one execution took. */
type Statuses = Map<string, Status> | undefined;

/** A wide graph shrinks to fit, as far as its text stays legible. Beyond that it scrolls. */
const SMALLEST_ZOOM = 0.7;

/** A smooth line that leaves and meets each point level. */
function curve([first, ...rest]: Layout['edges'][number]['points']): string {
  let from = first ?? { x: 0, y: 0 };
  let path = `M${from.x} ${from.y}`;
  for (const to of rest) {
    const middle = (from.x + to.x) / 2;
    path += `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
    from = to;
  }
  return path;
}

function BoxContent({ box, statuses }: { box: Box; statuses: Statuses }): ReactNode {
  if ('ending' in box) {
    const colour = { end: 'text-soft', fail: 'text-bad', stop: 'text-warn' }[box.ending.type];
    return (
      <p
        className={cn(
          'grid h-full place-items-center rounded-full border border-line-strong bg-surface text-xs font-medium',
          colour,
        )}
      >
        {box.words}
      </p>
    );
  }
  const { name, kind, job } = box.step;
  const { word, icon: Icon } = STEP_KINDS[kind];
  if (box.inner) {
    return (
      <div className="h-full rounded-xl bg-surface/60 outline outline-line-strong outline-dashed">
        <p className="flex items-end gap-1.5 px-4 text-xs font-medium text-soft" style={{ height: FLOW_HEADER }}>
          <Icon /> {ownName(box.step)} <span className="font-normal text-muted">{word}</span>
        </p>
        <Canvas layout={box.inner} statuses={statuses} />
      </div>
    );
  }
  const status = statuses?.get(name);
  const idle = statuses && !status && kind !== 'decide';
  return (
    <div
      className={cn(
        'flex h-full items-center gap-2.5 rounded-lg border border-line-strong bg-raised px-3 shadow-card',
        status ? toneOf(status).border : idle && 'border-dashed text-muted shadow-none',
      )}
    >
      <Icon className="text-muted" />
      <div className="min-w-0">
        <p className="truncate font-medium">{ownName(box.step)}</p>
        <p className="truncate text-xs text-muted">
          {status ? <StatusLabel status={status} /> : idle ? 'Not run' : (job ?? word)}
        </p>
      </div>
    </div>
  );
}

function Canvas({
  layout: { width, height, boxes, edges },
  statuses,
}: {
  layout: Layout;
  statuses: Statuses;
}): ReactNode {
  const arrow = useId();
  return (
    <div className="relative mx-auto" style={{ width, height }}>
      <svg aria-hidden="true" width={width} height={height} className="absolute overflow-visible text-muted/70">
        <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0 8 4 0 8z" fill="currentColor" />
        </marker>
        {edges.map(({ id, points }) => (
          <path
            key={id}
            d={curve(points)}
            fill="none"
            stroke="currentColor"
            strokeWidth="1.25"
            markerEnd={`url(#${arrow})`}
          />
        ))}
      </svg>
      {boxes.map((box) => (
        <div
          key={box.id}
          className="absolute"
          style={{ left: box.left, top: box.top, width: box.width, height: box.height }}
        >
          <BoxContent box={box} statuses={statuses} />
        </div>
      ))}
      {edges
        .filter(({ label }) => label)
        .map(({ id, label, at }) => (
          <code
            key={id}
            className="absolute -translate-1/2 rounded border bg-surface px-1 text-[11px]/4 whitespace-nowrap text-soft"
            style={{ left: at.x, top: at.y }}
          >
            {label}
          </code>
        ))}
    </div>
  );
}

export function FlowDrawing({ graph, statuses }: { graph: JobGraph; statuses?: Statuses }): ReactNode {
  const layout = useMemo(() => layOut(graph), [graph]);
  const [room, setRoom] = useState(Number.POSITIVE_INFINITY);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setRoom(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <Scroller
      label="Flow graph"
      className="bg-sunken bg-[radial-gradient(var(--color-line)_1px,transparent_1px)] bg-size-[14px_14px] py-4"
    >
      <div ref={measure}>
        <div style={{ zoom: Math.min(1, Math.max(SMALLEST_ZOOM, (room - 1) / layout.width)) }}>
          <Canvas layout={layout} statuses={statuses} />
        </div>
      </div>
    </Scroller>
  );
}
