import { z } from 'zod';
import { defineJob, type JobDefinition } from '../define/job.ts';
import type { JobScope } from '../define/scope.ts';
import { skipCount } from '../views/run-facts.ts';
import { verifyChecksums } from './checksums.ts';
import type { Connections } from './connections.ts';
import { lineReader, lineWriter, passesLines } from './copy-lines.ts';
import type { Where } from './filter.ts';
import { RisingColumn } from './incremental.ts';
import { type LoadPlan, planLoad } from './load-plan.ts';
import { checkedInPreview, LoadContext, loadSteps, showCount } from './loading.ts';
import { adjustable, COMMON, sourceParameters, targetParameters } from './parameters.ts';
import { isPreview } from './patiently.ts';
import { Planner } from './plan.ts';
import { SourceTable } from './source-table.ts';
import { Target } from './target.ts';

const OWN = {
  incremental: z.string().min(1).optional().meta({
    title: 'Rising column',
    description: 'Each run then upserts only the rows in which it has risen, such as updated_at',
  }),
  overlap: z
    .int()
    .min(0)
    .max(1e9)
    .optional()
    .meta(adjustable('Overlap', 'How far before its mark a run begins: 300 seconds, or 1,000 for numbers')),
  partitions: z.int().min(1).max(1000).default(1).meta(adjustable('Partitions', 'Ranges of the key, up to 8 at once')),
  verify: z
    .enum(['counts', 'checksums', 'none'])
    .default('counts')
    .meta(adjustable('Verify', 'Checksums read both tables again')),
};

interface CopyPlan extends LoadPlan {
  source: SourceTable;
  rising: RisingColumn | undefined;
  asLines: boolean;
  /** `map` leaves lines as they are. This is for rows. */
  mapRow: LoadPlan['map'];
}

function whereOf({ source, rising }: CopyPlan, { since }: LoadContext): Where {
  return rising?.narrow(source.where(), since) ?? source.where();
}

export function copyTable(connections: Connections): JobDefinition {
  const parameters = z
    .object({ ...sourceParameters(connections), ...targetParameters(connections), ...COMMON, ...OWN })
    .overwrite((given) => ({ ...given, mode: given.mode ?? (given.incremental ? 'upsert' : 'append') }))
    .refine(({ incremental, mode }) => !incremental || mode === 'upsert', {
      path: ['mode'],
      error: 'An incremental copy reads some rows again, so its mode is upsert',
    })
    .refine(({ round, verify }) => !round || verify !== 'checksums', {
      path: ['verify'],
      error: 'Checksums would find each rounded value changed. Choose counts, or do not round',
    });
  type Parameters = z.output<typeof parameters>;

  const planner = new Planner(async (scope: JobScope<Parameters, unknown>): Promise<CopyPlan> => {
    const { parameters } = scope;
    const [source, target] = [await SourceTable.open(connections, parameters), new Target(connections, parameters)];
    const plan = await planLoad(source, target, parameters);
    const { problems } = plan.mapping;
    if (source.url === target.url && source.table.sql === plan.table?.sql) problems.push('The source is the target.');
    if (parameters.verify === 'checksums' && !plan.targetKey)
      problems.push('Checksums need a primary key or a unique index in the target, on columns that are filled.');
    // A column that the filter lacks is found before anything is made.
    source.where();
    // So is a wrong key, which would become the new table's.
    if (!plan.table && source.key !== source.table.primaryKey && !isPreview(scope)) await source.checkKey();
    const rising = parameters.incremental ? new RisingColumn(source, parameters.incremental, parameters) : undefined;
    const asLines = passesLines(plan) && parameters.mode !== 'upsert' && !scope.replay && !isPreview(scope);
    return checkedInPreview(
      { ...plan, source, rising, asLines, mapRow: plan.map, map: asLines ? (line) => line : plan.map },
      scope,
    );
  });

  return defineJob({
    name: 'copy-table',
    description: 'Copies a table from one connection to another, whole or only what has changed.',
    parameters,
    context: LoadContext,
    steps: (step) =>
      loadSteps(step, connections, {
        name: 'copy',
        planner,
        async prepare({ rising }, target, { context, log }) {
          if (!rising) return;
          Object.assign(context, await rising.bounds(target));
          log.info(context.since ? `This run takes the rows from ${context.since} on.` : 'This run takes all rows.');
        },
        read(plan, { context }) {
          const [{ source, pairs }, where] = [plan, whereOf(plan, context)];
          return plan.asLines ? lineReader(source.rows(pairs, where)) : source.reader(pairs, where);
        },
        write: ({ asLines, pairs }, { url }, table) =>
          asLines
            ? lineWriter(
                url,
                table,
                pairs.map(({ name }) => name),
              )
            : undefined,
        async verify(plan, target, scope, counts) {
          const { source, pairs } = plan;
          const where = whereOf(plan, scope.context);
          const [found, read] = [
            Number(await source.aggregate('count(*)', where)),
            counts.readCount + counts.readSkipCount,
          ];
          if (found === read) scope.log.info(`All ${showCount(found)} rows of the source were read.`);
          else {
            scope.log.warn(
              `${showCount(read)} rows were read, and the source now has ${showCount(found)}. It has changed meanwhile.`,
            );
            scope.setExitCode('SOURCE_CHANGED');
          }
          if (scope.parameters.verify === 'checksums')
            await verifyChecksums(
              source.rows(pairs, where),
              { ...plan, map: plan.mapRow },
              target,
              scope,
              skipCount(counts),
            );
        },
        keepMark: step.sql('keep-mark', {
          url: ({ parameters }) => connections.url(parameters.to, 'write'),
          run: async (tx, scope) => (await planner.plan(scope)).rising?.keep(tx, scope.context),
        }),
      }),
  });
}
