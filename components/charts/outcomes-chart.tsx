import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCompact, formatCount } from '@/lib/format.ts';
import type { OutcomeBucket } from '@/lib/outcomes.ts';
import { AXIS, BAR_CURSOR, ChartTip, GRID, MARGIN } from './chart-style.tsx';

const COLOURS = {
  completed: 'var(--color-good-solid)',
  stopped: 'var(--color-warn-solid)',
  failed: 'var(--color-bad-solid)',
};

export function OutcomesChart({ buckets }: { buckets: OutcomeBucket[] }): ReactNode {
  const tip = (
    <ChartTip<OutcomeBucket>
      describe={({ label, completed, stopped, failed }) => ({
        title: label,
        figures: { Completed: formatCount(completed), Stopped: formatCount(stopped), Failed: formatCount(failed) },
      })}
    />
  );
  return (
    <BarChart responsive width="100%" height="100%" data={buckets} margin={MARGIN} aria-label="Outcomes over time">
      <CartesianGrid {...GRID} />
      <XAxis {...AXIS} dataKey="label" minTickGap={28} height={22} />
      <YAxis {...AXIS} width={32} allowDecimals={false} tickCount={3} tickFormatter={formatCompact} />
      <Tooltip content={tip} cursor={BAR_CURSOR} isAnimationActive={false} />
      {Object.entries(COLOURS).map(([outcome, fill]) => (
        <Bar key={outcome} dataKey={outcome} stackId="runs" fill={fill} maxBarSize={24} isAnimationActive={false} />
      ))}
    </BarChart>
  );
}
