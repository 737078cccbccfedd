import type { Result } from '../harness/workload.ts';
import { seconds, speedUp, spreadOf, whole } from './figures.ts';

const SIDES = { Batchyard: '#2563eb', 'Spring Batch': '#94a3b8' };
const [WIDTH, LEFT, LONGEST, BAR, ROW, TOP] = [760, 112, 480, 16, 76, 16];

/** A pair of bars for each workload, scaled to the slower one. It has a background, to be readable on any page. */
export function drawChart(results: Result[]): string {
  const height = TOP + ROW * results.length + 22;
  const rows = results.map((result, index) => {
    const top = TOP + ROW * index;
    const sides = Object.entries(SIDES).flatMap(([side, colour]) => {
      const spread = spreadOf(result, side);
      return spread ? [{ side, colour, ...spread }] : [];
    });
    const scale = LONGEST / Math.max(...sides.map(({ max }) => max));
    const x = (ms: number): string => (LEFT + ms * scale).toFixed(1);
    const bars = sides.map(({ side, colour, median, min, max }, place) => {
      const y = top + 22 + place * (BAR + 4);
      return `<text x="20" y="${y + 12}" fill="#475569">${side}</text>
<rect x="${LEFT}" y="${y}" width="${(median * scale).toFixed(1)}" height="${BAR}" rx="2" fill="${colour}"/>
<path d="M${x(min)} ${y + BAR / 2}H${x(max)}" stroke="#0f172a"/>
<text x="${x(max)}" dx="8" y="${y + 12}">${seconds(median)} s</text>`;
    });
    return `<text x="20" y="${top + 14}" font-weight="600">${result.title}<tspan dx="8" font-weight="400" fill="#64748b">${whole(result.records)} rows</tspan></text>
${bars.join('\n')}
<text x="${WIDTH - 20}" y="${top + 47}" text-anchor="end" font-size="22" font-weight="700" fill="${SIDES.Batchyard}">${speedUp(result, 'Batchyard', 'Spring Batch')}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#0f172a">
<title>Time from launch to end, on Batchyard and on Spring Batch</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
${rows.join('\n')}
<text x="20" y="${height - 14}" font-size="12" fill="#64748b">Median time from launch to end; shorter is better. A line spans the fastest run to the slowest.</text>
</svg>
`;
}
