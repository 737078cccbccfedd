import type { Result } from '../harness/workload.ts';
import { type Figure, slowDown, speedUp, spreadOf, whole, withRange } from './figures.ts';

type Columns = Record<string, (result: Result) => string>;

const [OURS, SPRING] = ['Batchyard', 'Spring Batch'];

const time = (side: string, figure?: Figure) => (result: Result) => withRange(spreadOf(result, side, figure));
const megabytes = (side: string, figure: Figure) => (result: Result) => whole(spreadOf(result, side, figure)?.median);
const rows = ({ records }: Result): string => whole(records);

function namedTime(result: Result, place: number): string {
  const side = Object.keys(result.runs)[place] ?? '';
  return `${side}: ${time(side)(result)}`;
}

/** The tables of the manual, each with the group of workloads that are its rows. */
export const TABLES: Record<string, { group: string; columns(first: Result): Columns }> = {
  job: {
    group: 'spring',
    columns: () => ({
      Rows: rows,
      'Batchyard, s': time(OURS),
      'Spring Batch, s': time(SPRING),
      'Times as fast': (result) => `**${speedUp(result, OURS, SPRING)}**`,
      '`psql \\copy`, s': time('psql'),
    }),
  },
  process: {
    group: 'spring',
    columns: () => ({
      'Batchyard, s': time(OURS, 'processMs'),
      'Spring Batch, s': time(SPRING, 'processMs'),
      'Times as fast': (result) => speedUp(result, OURS, SPRING, 'processMs'),
      'Runner, MB': megabytes(OURS, 'runnerMb'),
      'Runner and host, MB': megabytes(OURS, 'allMb'),
      'Spring Batch, MB': megabytes(SPRING, 'allMb'),
    }),
  },
  latency: {
    group: 'latency',
    columns: () => ({ Milliseconds: (result) => withRange(spreadOf(result, OURS), whole) }),
  },
  memory: {
    group: 'memory',
    columns: ({ runs }) =>
      Object.fromEntries(
        Object.keys(runs).map((side) => [
          side,
          (result: Result) =>
            result.runs[side] ? `${megabytes(side, 'runnerMb')(result)} MB, ${time(side)(result)} s` : '',
        ]),
      ),
  },
  scale: {
    group: 'scale',
    columns: () => ({
      Rows: rows,
      'With the option, s': (result) => namedTime(result, 0),
      'Without, s': (result) => namedTime(result, 1),
      'Times as fast': (result) => speedUp(result, ...(Object.keys(result.runs) as [string, string])),
    }),
  },
  copy: {
    group: 'copy',
    columns: () => ({
      Rows: rows,
      'Batchyard, s': time(OURS),
      'The pipe, s': time('psql'),
      'Times as long': (result) => slowDown(result, OURS, 'psql'),
    }),
  },
  wide: {
    group: 'wide',
    columns: () => ({
      Rows: rows,
      'Library, s': time('library'),
      'Command line, s': time('CLI'),
      'Server, s': time('server'),
      '`psql \\copy`, s': time('psql'),
    }),
  },
};

export function markdownTable(results: Result[], columns: Columns): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(['Workload', ...Object.keys(columns)]),
    `|---|${'--:|'.repeat(Object.keys(columns).length)}`,
    ...results.map((result) => line([result.title, ...Object.values(columns).map((cell) => cell(result))])),
  ].join('\n');
}

/** For the terminal: a line for each side, with how many times as fast the first one is. */
export function describeResult(result: Result): string {
  const { name, title, records, target, runs } = result;
  const [first = '', ...others] = Object.keys(runs);
  const lines = [first, ...others].map((side) => {
    const figures = [
      ['job', time(side), 's'],
      ['process', time(side, 'processMs'), 's'],
      ['CPU', time(side, 'cpuMs'), 's'],
      ['runner', megabytes(side, 'runnerMb'), 'MB'],
      ['all', megabytes(side, 'allMb'), 'MB'],
    ] as const;
    const known = figures.flatMap(([label, show, unit]) => (show(result) ? `${label} ${show(result)} ${unit}` : []));
    return `  ${side.padEnd(16)}${(side === first ? '' : speedUp(result, first, side)).padEnd(7)}${known.join(', ')}`;
  });
  const facts = [title, records && `${whole(records)} rows`, target && `target ${target}`].filter(Boolean);
  return [`${name}: ${facts.join('; ')}`, ...lines].join('\n');
}
