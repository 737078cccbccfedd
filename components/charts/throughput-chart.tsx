import type { ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { Sample } from '@/engine/views/execution.ts';
import { formatCompact, formatCount, formatDuration, formatRate } from '@/lib/format.ts';
import { type Point, throughputOf } from '@/lib/throughput.ts';
import { AXIS, ChartTip, GRID, MARGIN, USUAL_LINE } from './chart-style.tsx';

const ACCENT = 'var(--color-accent-solid)';
const MARK = { stroke: 'none', activeDot: false, isAnimationActive: false };

function describe({ atMs, rate, records, chunks, skips, retries }: Point): {
  title: string;
  figures: Record<string, string>;
} {
  return {
    title: `At ${formatDuration(atMs)}`,
    figures: {
      Rate: formatRate(rate),
      Records: formatCount(records),
      Chunks: formatCount(chunks),
      Skips: formatCount(skips),
      Retries: formatCount(retries),
    },
  };
}

export function ThroughputChart({ samples, usualRate }: { samples: Sample[]; usualRate: number | null }): ReactNode {
  const points = throughputOf(samples);
  // A sample's rate holds since the one before, so it is drawn level: a slope would show work in an idle gap.
  const start = points.slice(0, 1).map((first) => ({ ...first, atMs: 0, records: 0, chunks: 0, skips: 0, retries: 0 }));
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={[...start, ...points]}
      margin={MARGIN}
      aria-label="Records a second"
    >
      <CartesianGrid {...GRID} />
      <XAxis
        {...AXIS}
        dataKey="atMs"
        type="number"
        domain={[0, 'dataMax']}
        tickFormatter={formatDuration}
        height={22}
        tickMargin={6}
      />
      <YAxis {...AXIS} width={44} tickCount={4} tickFormatter={formatCompact} />
      <Tooltip
        content={<ChartTip describe={describe} />}
        cursor={{ stroke: 'var(--color-line-strong)' }}
        isAnimationActive={false}
      />
      <Area
        dataKey="rate"
        type="stepBefore"
        stroke={ACCENT}
        strokeWidth={1.5}
        fill={ACCENT}
        fillOpacity={0.1}
        isAnimationActive={false}
      />
      {usualRate !== null && <ReferenceLine y={usualRate} {...USUAL_LINE} />}
      <Line
        {...MARK}
        dataKey={(point: Point) => (point.skips > 0 ? 0 : null)}
        dot={{ r: 2.5, fill: 'var(--color-warn-solid)' }}
      />
      <Line
        {...MARK}
        dataKey={(point: Point) => (point.retries > 0 ? point.rate : null)}
        dot={{ r: 3, fill: 'var(--color-bad-solid)' }}
      />
    </ComposedChart>
  );
}
