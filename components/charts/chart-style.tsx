import type { ReactNode } from 'react';

export const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--color-muted)', fontSize: 11 } };
export const GRID = { vertical: false, stroke: 'var(--color-line)' };
export const MARGIN = { top: 8, right: 8, bottom: 0, left: 0 };
export const BAR_CURSOR = { fill: 'var(--color-hover)' };
export const USUAL_LINE = { stroke: 'var(--color-muted)', strokeDasharray: '4 4', ifOverflow: 'extendDomain' } as const;

interface TipProps<Point> {
  /** Recharts adds this. */
  payload?: { payload: Point }[];
  describe: (point: Point) => { title: string; figures: Record<string, string> };
}

export function ChartTip<Point>({ payload, describe }: TipProps<Point>): ReactNode {
  if (!payload?.[0]) return null;
  const { title, figures } = describe(payload[0].payload);
  return (
    <div className="min-w-36 rounded-md border bg-raised px-2.5 py-1.5 text-xs shadow-float">
      <p className="mb-1 font-medium">{title}</p>
      {Object.entries(figures).map(([name, figure]) => (
        <p key={name} className="flex justify-between gap-4 tabular-nums">
          <span className="text-muted">{name}</span> {figure}
        </p>
      ))}
    </div>
  );
}
