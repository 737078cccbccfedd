import { basename } from 'node:path';
import { z } from 'zod';
import { DataError, FatalError } from '../define/errors.ts';
import { defineJob, type JobDefinition } from '../define/job.ts';
import { inputFile } from '../define/parameter-fields.ts';
import type { Reader } from '../define/reader.ts';
import type { JobScope } from '../define/scope.ts';
import { cell } from '../io/cell/cell.ts';
import type { Family, Field } from './column-types.ts';
import type { Connections } from './connections.ts';
import { FILE, formatOf } from './file-formats.ts';
import { type LoadPlan, type Pair, planLoad } from './load-plan.ts';
import { checkedInPreview, LoadContext, loadSteps } from './loading.ts';
import { adjustable, COMMON, targetParameters } from './parameters.ts';
import { Planner, type Row } from './plan.ts';
import { Target } from './target.ts';

const SAMPLED_RECORDS = 1000;

const CELLS: Partial<Record<Family, () => z.ZodType>> = {
  boolean: cell.boolean,
  integer: cell.bigint,
  decimal: cell.decimal,
  float: cell.number,
  date: cell.date,
};

/** An empty cell is NULL, or empty text where the column takes no NULL. */
function schemaOf(pairs: Pair[]): z.ZodType {
  const cellFor = ({ family, nullable }: Field): z.ZodType => {
    if (family === 'text' && !nullable) return z.string();
    return (CELLS[family]?.() ?? z.string().transform((text) => text || null)).nullable();
  };
  return z.object(Object.fromEntries(pairs.map(({ source, target }) => [source.name, cellFor(target)])));
}

/** The keys of the first records. */
async function columnsIn(reader: Reader<unknown>, { log, signal }: JobScope<unknown, unknown>): Promise<string[]> {
  const quiet = { ...log, info: () => {}, warn: () => {} };
  const session = {
    checkpointId: '',
    attempt: 0,
    replayId: undefined,
    acceptChangedInput: false,
    lock: async () => {},
  };
  const names = new Set<string>();
  let firstError: unknown;
  try {
    await reader.open(undefined, { ...session, log: quiet, signal });
    for (let seen = 0; seen < SAMPLED_RECORDS; ) {
      const batch = await reader.read(SAMPLED_RECORDS - seen);
      if (!batch) break;
      for (const item of batch.items) if (isRecord(item)) for (const name of Object.keys(item)) names.add(name);
      firstError ??= batch.rejects?.[0]?.error;
      seen += batch.items.length + (batch.rejects?.length ?? 0);
    }
  } finally {
    await reader.close?.();
  }
  if (names.size === 0 && firstError) throw firstError;
  return [...names];
}

const isRecord = (item: unknown): item is Row => typeof item === 'object' && item !== null && !Array.isArray(item);

export function importFile(connections: Connections): JobDefinition {
  const parameters = z
    .object({
      input: inputFile().meta({ file: 'input', title: 'File' }),
      ...targetParameters(connections),
      key: COMMON.columns.meta({
        title: 'Key',
        description: "The file's columns that become a new table's primary key",
      }),
      ...COMMON,
      ...FILE,
      verify: z
        .enum(['counts', 'none'])
        .default('counts')
        .meta(adjustable('Verify', "Counts the target's rows at the end")),
    })
    .overwrite((given) => ({ ...given, mode: given.mode ?? 'append' }));

  const planner = new Planner(
    async (scope: JobScope<z.output<typeof parameters>, unknown>): Promise<LoadPlan & { isEmpty: boolean }> => {
      const { input, key = [], columns, mode, toTable } = scope.parameters;
      const target = new Target(connections, scope.parameters);
      let names = await columnsIn(formatOf(input, scope.parameters).read(input, scope.parameters, {}), scope);
      // A file without records is nothing to add, but too little to make or to replace a table with.
      const table = names.length === 0 && mode !== 'replace' ? await target.describe(toTable) : undefined;
      if (table) names = table.columns.filter(({ generated }) => !generated).map(({ name }) => name);
      if (names.length === 0) throw new FatalError(`${basename(input)} has no records.`);
      const lacking = key.find((name) => !names.includes(name));
      if (lacking)
        throw new FatalError(
          `The key "${lacking}" is not among the columns of ${basename(input)}: ${names.join(', ')}.`,
        );

      const fields = names.map((name): Field => ({ name, type: 'text', family: 'text', nullable: true }));
      const plan = await planLoad({ name: basename(input), fields, key }, target, {
        ...scope.parameters,
        ...(table && { columns: undefined }),
      });
      const known = new Set(names);
      const map = (row: Row): Row => {
        const added = !columns && isRecord(row) && Object.keys(row).find((name) => !known.has(name));
        if (added)
          throw new DataError(
            `It has "${added}", which the first ${SAMPLED_RECORDS} records lack. Set "columns" to leave that out.`,
          );
        return plan.map(row);
      };
      return checkedInPreview({ ...plan, map, keepsKey: false, isEmpty: table !== undefined }, scope);
    },
  );

  return defineJob({
    name: 'import-file',
    description: 'Loads a file into a table: CSV, a workbook, JSON, JSON Lines, XML or fixed width.',
    parameters,
    context: LoadContext,
    steps: (step) =>
      loadSteps(step, connections, {
        name: 'import',
        planner,
        read(plan, { parameters: given }) {
          const format = formatOf(given.input, given);
          return format.read(
            given.input,
            given,
            format.isTable && !plan.isEmpty ? { schema: schemaOf(plan.pairs) } : {},
          );
        },
      }),
  });
}
