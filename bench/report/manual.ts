import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Result } from '../harness/workload.ts';
import { drawChart } from './chart.ts';
import { markdownTable, TABLES } from './tables.ts';

const RESULTS = new URL('../results.json', import.meta.url);
const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('../../docs/performance.svg', import.meta.url);

/** Replaces the saved result of one workload, and draws the manual's tables and chart anew. `order` names all workloads. */
export function saveResult(latest: Result, order: string[]): void {
  const saved: Result[] = existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, 'utf8')) : [];
  const results = order.flatMap((name) => [latest, ...saved].find((result) => result.name === name) ?? []);
  const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? Math.round(value) : value);
  writeFileSync(RESULTS, `[\n${results.map((result) => JSON.stringify(result, rounded)).join(',\n')}\n]\n`);

  const inGroup = (group: string): Result[] => results.filter((result) => result.group === group);
  const section = (name: string): string => {
    if (name === 'setting') return `Measured on ${results[0]?.measuredOn}: ${results[0]?.setting}.`;
    const table = TABLES[name];
    if (!table) throw new Error(`docs/performance.md asks for the table "${name}", which does not exist.`);
    const rows = inGroup(table.group);
    return rows[0] ? markdownTable(rows, table.columns(rows[0])) : '';
  };
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- bench: (\w+) -->)[\s\S]*?(<!-- end -->)/g,
    (_all, open: string, name: string, close: string) => `${open}\n\n${section(name)}\n\n${close}`,
  );
  writeFileSync(PAGE, page);
  writeFileSync(CHART, drawChart(inGroup('spring')));
}
