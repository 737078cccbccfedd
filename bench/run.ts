import { cpus, totalmem } from 'node:os';
import { Command } from 'commander';
import { wholeNumber } from '../engine/cli/arguments.ts';
import { queryPostgres } from '../test/support/postgres.ts';
import { Lab } from './harness/lab.ts';
import { findSpring } from './harness/spring.ts';
import { type Result, runTrial } from './harness/workload.ts';
import { saveResult } from './report/manual.ts';
import { describeResult } from './report/tables.ts';
import { copy } from './workloads/copy.ts';
import { latency } from './workloads/latency.ts';
import { memory } from './workloads/memory.ts';
import { scale } from './workloads/scale.ts';
import { besideSpring } from './workloads/spring.ts';
import { wide } from './workloads/wide.ts';

const GROUPS = { spring: besideSpring, latency, memory, scale, wide, copy };
const all = Object.entries(GROUPS).flatMap(([group, workloads]) => workloads.map((each) => ({ ...each, group })));

const listing = Object.entries(GROUPS).map(
  ([group, workloads]) => `  ${group}: ${workloads.map(({ name }) => name).join(', ')}`,
);
const program = new Command('npm run bench --')
  .description(
    'Times Batchyard beside Spring Batch and psql. It needs Linux, and the programs of PostgreSQL and MariaDB.',
  )
  .argument('[name...]', 'groups or workloads (default: all)')
  .option('--rounds <count>', 'how often each side runs (default: 3, or 1 for the slow ones)', wholeNumber(1, 100))
  .option('--percent <share>', 'use this share of the records', wholeNumber(1, 1000), 100)
  .option('--side <name...>', 'run only these sides, such as Batchyard or CLI')
  .option('--inputs <folder>', 'keep the generated inputs here, for the next run')
  .option('--save', 'update bench/results.json, and from it the figures and the chart of docs/performance.md')
  .addHelpText('after', `\nGroups and their workloads:\n${listing.join('\n')}`)
  .parse();
const options = program.opts<{ rounds?: number; percent: number; side?: string[]; inputs?: string; save?: boolean }>();

const names = program.args;
const unknown = names.find((name) => !all.some((each) => each.name === name || each.group === name));
if (unknown) program.error(`There is no group or workload "${unknown}". Choose from:\n${listing.join('\n')}`);
if (options.save && (options.side || options.percent !== 100)) program.error('--save needs all sides and all records.');
const chosen = all.filter(({ name, group }) => names.length === 0 || names.includes(name) || names.includes(group));

const lab = new Lab(options.inputs);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void lab.close().finally(() => process.exit(1)));
try {
  const [postgres] = await queryPostgres((await lab.postgres()).url, 'SHOW server_version');
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const programs = `Node ${process.versions.node}, PostgreSQL ${Number.parseInt(String(postgres?.server_version), 10)}`;

  for (const { name, title, group, target, prepare, ...workload } of chosen) {
    try {
      const records = workload.records && Math.round((workload.records * options.percent) / 100);
      const trial = await prepare(lab, records ?? 0);
      const sides = Object.entries(trial.sides).filter(([side]) => options.side?.includes(side) ?? true);
      const runs = await runTrial(
        { ...trial, sides: Object.fromEntries(sides) },
        options.rounds ?? workload.rounds ?? 3,
      );
      const setting = `${machine}; ${programs}${runs['Spring Batch'] ? `, ${findSpring()?.versions}` : ''}`;
      const result: Result = {
        name,
        title,
        group,
        records,
        target,
        setting,
        measuredOn: new Date().toISOString().slice(0, 10),
        runs,
      };
      console.log(describeResult(result));
      if (options.save)
        saveResult(
          result,
          all.map((each) => each.name),
        );
    } catch (error) {
      console.error(`${name} failed: ${(error as Error).message}`);
      process.exitCode = 1;
    }
    if (chosen.findLast((each) => each.group === group)?.name === name) await lab.stopServers();
  }
} finally {
  await lab.close();
}
