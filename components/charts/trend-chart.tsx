import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { RunMark } from '@/engine/views/job.ts';
import { formatLocal } from '@/lib/format.ts';
import { paths } from '@/lib/paths.ts';
import { STATUSES } from '../runs/status.tsx';
import { AXIS, BAR_CURSOR, ChartTip, GRID, MARGIN } from './chart-style.tsx';

interface TrendChartProps {
  /** Oldest first. */
  runs: RunMark[];
  label: string;
  measure: 'durationMs' | 'readCount';
  format: (value: number) => string;
}

function fillOf({ status }: RunMark): string {
  const { tone } = STATUSES[status];
  if (tone === 'neutral') return 'var(--color-line-strong)';
  return `var(--color-${tone}-solid)`;
}

export function TrendChart({ runs, label, measure, format }: TrendChartProps): ReactNode {
  const router = useRouter();
  const tip = (
    <ChartTip<RunMark>
      describe={(run) => ({
        title: `#${run.id} ${STATUSES[run.status].word}`,
        figures: { [label]: format(run[measure] ?? 0), Started: formatLocal(run.createdAt) },
      })}
    />
  );
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      data={runs.map((run) => ({ ...run, fill: fillOf(run) }))}
      margin={MARGIN}
      aria-label={`${label} by run`}
    >
      <CartesianGrid {...GRID} />
      <XAxis {...AXIS} dataKey="id" tickFormatter={(id) => `#${id}`} minTickGap={20} height={22} />
      <YAxis
        {...AXIS}
        width="auto"
        tickCount={4}
        allowDecimals={false}
        tickFormatter={(value) => format(value).replaceAll(' ', '\u00a0')}
      />
      <Tooltip content={tip} cursor={BAR_CURSOR} isAnimationActive={false} />
      <Bar
        dataKey={measure}
        radius={[2, 2, 0, 0]}
        maxBarSize={20}
        isAnimationActive={false}
        className="cursor-pointer"
        onClick={(bar) => router.push(paths.execution(bar.payload.id))}
      />
    </BarChart>
  );
}
