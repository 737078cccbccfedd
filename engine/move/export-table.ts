import { z } from 'zod';
import { defineJob, type JobDefinition } from '../define/job.ts';
import { outputFile } from '../define/parameter-fields.ts';
import type { JobScope } from '../define/scope.ts';
import type { Connections } from './connections.ts';
import { FILE, formatOf } from './file-formats.ts';
import { COMMON, sourceParameters } from './parameters.ts';
import { choose, mappedColumns, Planner, type Row, refuseProblems, repeatedNames } from './plan.ts';
import { rowsStep } from './rows-step.ts';
import { SourceTable } from './source-table.ts';

export function exportTable(connections: Connections): JobDefinition {
  const parameters = z.object({
    ...sourceParameters(connections),
    output: outputFile().meta({ file: 'output', title: 'File' }),
    ...COMMON,
    ...FILE,
    markFormulas: z.boolean().default(true).meta({
      title: 'Mark formulas',
      description: "In CSV, text that a spreadsheet would run gets a ' in front",
    }),
  });

  const planner = new Planner(async ({ parameters: given }: JobScope<z.output<typeof parameters>, unknown>) => {
    const format = formatOf(given.output, given);
    const source = await SourceTable.open(connections, given);
    const chosen = choose(source, given.columns);
    const names = chosen.map(({ name }) => name);
    const columns = mappedColumns(source, chosen, () => ({ targetType: null, warnings: [] }));
    const blank = Object.fromEntries(names.map((name) => [name, null]));
    const map = (row: Row): Row => {
      const mapped: Row = { ...blank };
      for (const choice of chosen) mapped[choice.name] = row[choice.source.name];
      return mapped;
    };
    const mapping = { columns, key: source.key, targetColumns: null, problems: repeatedNames(names) };
    return { format, source, chosen, names, map, mapping };
  });

  return defineJob({
    name: 'export-table',
    description: 'Writes a table to a file: CSV, a workbook, JSON, JSON Lines, XML or fixed width.',
    parameters,
    steps: (step) => [
      rowsStep(step, 'export', planner, {
        read: ({ source, chosen }) => source.reader(chosen, source.where()),
        write(plan, { parameters: given }) {
          refuseProblems(plan);
          return plan.format.write(given.output, given, plan.names);
        },
      }),
    ],
  });
}
