import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { FatalError } from '../define/errors.ts';
import type { Reader } from '../define/reader.ts';
import { type JobScope, REPEAT, type Scope } from '../define/scope.ts';
import type { AnyStep } from '../define/step.ts';
import type { StepBuilder } from '../define/step-builder.ts';
import type { Writer } from '../define/writer.ts';
import { toRows } from '../io/sql/rows.ts';
import { requireColumn } from '../io/sql/table.ts';
import { sqlWriter } from '../io/sql/writer.ts';
import type { Counters } from '../views/common.ts';
import { skipCount } from '../views/run-facts.ts';
import type { Connections } from './connections.ts';
import type { LoadPlan } from './load-plan.ts';
import type { TargetParameters } from './parameters.ts';
import { isPreview, patiently } from './patiently.ts';
import { type Planner, refuseProblems } from './plan.ts';
import { rounded } from './rounded.ts';
import { type Pacing, rowsStep } from './rows-step.ts';
import { Target } from './target.ts';

/** This is a stored format. */
export const LoadContext = z.object({
  /** Names the table that takes the rows until they replace the target's. */
  stagingId: z.string().optional(),
  rowsBefore: z.number().optional(),
  /** Of an incremental copy: where this run begins, and the mark that it leaves, with a hash of its source's URL. */
  since: z.string().optional(),
  mark: z.object({ source: z.string(), value: z.string() }).optional(),
});
export type LoadContext = z.output<typeof LoadContext>;

type Parameters = Pacing & TargetParameters & { verify: string };

/** What differs between the jobs that fill a table. */
export interface Load<P extends Parameters, Made extends LoadPlan> {
  /** Of the step that moves the rows. */
  name: string;
  planner: Planner<P, Made>;
  prepare?(plan: Made, target: Target, scope: Scope<P, LoadContext>): Promise<void>;
  read(plan: Made, scope: Scope<P, LoadContext>): Reader<unknown>;
  /** In place of the ordinary writer. */
  write?(plan: Made, target: Target, table: string): Writer<never> | undefined;
  verify?(plan: Made, target: Target, scope: Scope<P, LoadContext>, counts: Counters): Promise<void>;
  /** The last step of a run whose context has a mark. */
  keepMark?: AnyStep;
}

export const showCount = (count: number): string => count.toLocaleString('en');

/** In a preview, a row is also put to the writer's own checks, and shown as the target would round it. */
export function checkedInPreview<Made extends LoadPlan>(plan: Made, scope: JobScope<TargetParameters, unknown>): Made {
  const { table, mapping } = plan;
  if (!isPreview(scope) || !table || mapping.problems.length > 0) return plan;
  const map: Made['map'] = (row) => {
    const mapped = plan.map(row);
    const { round } = scope.parameters;
    const { columns, cells } = toRows(table, [mapped], round);
    if (!round) return mapped;
    const kept = Object.entries(mapped).map(([name, value]) => {
      const column = requireColumn(table, name);
      return [name, rounded(cells[0]?.[columns.indexOf(column)], column) ?? value];
    });
    return Object.fromEntries(kept);
  };
  return { ...plan, map };
}

/** Prepare, move the rows, verify, and then what the mode needs. */
export function loadSteps<P extends Parameters, Made extends LoadPlan>(
  step: StepBuilder<P, LoadContext>,
  connections: Connections,
  load: Load<P, Made>,
): AnyStep[] {
  const { planner } = load;
  const targetOf = ({ parameters }: { parameters: P }): Target => new Target(connections, parameters);
  const stagingOf = (scope: Scope<P, LoadContext>): string | undefined => targetOf(scope).staging(scope.context);

  const prepare = step.tasklet('prepare', async (scope) => {
    const { parameters, context, log } = scope;
    const [plan, target] = [await planner.plan(scope), targetOf(scope)];
    refuseProblems(plan);
    if (parameters.mode === 'replace' && !context.stagingId) {
      // The name is stored before the table is made, so that a restart finds it.
      context.stagingId = randomBytes(4).toString('hex');
      return REPEAT;
    }
    for (const { source, warnings } of plan.mapping.columns)
      for (const text of warnings) log.info(`${source}: ${text}`);
    const fields = plan.pairs.map((pair) => pair.target);
    return patiently(scope, async () => {
      if (!plan.table) await target.create(fields, plan.targetKey);
      const staging = target.staging(context);
      if (staging) await target.createStaging(staging, fields, plan.targetKey);
      if (parameters.mode === 'append' && parameters.verify !== 'none') context.rowsBefore = await target.count();
      await load.prepare?.(plan, target, scope);
    });
  });

  const move = rowsStep(step, load.name, planner, {
    read: load.read,
    async write(plan, scope) {
      const [target, { toTable, mode, round }, staging] = [targetOf(scope), scope.parameters, stagingOf(scope)];
      // Skipped records are mostly replayed when the staged rows have long reached the target.
      const table = staging && (!scope.replay || (await target.describe(staging))) ? staging : toTable;
      const upsert = mode === 'upsert' && { mode: 'upsert' as const, key: plan.targetKey };
      const writer = load.write?.(plan, target, table) ?? sqlWriter({ url: target.url, table, round, ...upsert });
      return Object.assign(writer, staging && !scope.replay && { discard: () => target.drop(staging) });
    },
  });

  const verify = step.tasklet('verify', async (scope) => {
    if (scope.parameters.verify === 'none') return;
    const [plan, target] = [await planner.plan(scope), targetOf(scope)];
    const counts = scope.steps[load.name]?.counts as Counters;
    await patiently(scope, async () => {
      await verifyTarget(plan, target, scope, counts);
      await load.verify?.(plan, target, scope, counts);
    });
  });

  const tidy = step.tasklet('tidy', (scope) =>
    patiently(scope, () => targetOf(scope).drop(stagingOf(scope) as string)),
  );
  const replace = step.sql('replace', {
    url: (scope) => targetOf(scope).url,
    async run(tx, scope) {
      const columns = (await planner.plan(scope)).pairs.map(({ name }) => name);
      const count = await targetOf(scope).replaceRows(tx, stagingOf(scope) as string, columns);
      scope.log.info(`${showCount(count)} rows take the place of all others in "${scope.parameters.toTable}".`);
    },
  });
  const finish = step
    .decide('finish', ({ context }) => (context.stagingId ? 'REPLACE' : context.mark === undefined ? 'DONE' : 'MARK'))
    .on('REPLACE', replace.on('COMPLETED', tidy))
    .on('DONE', step.end());
  return [prepare, move, verify, load.keepMark ? finish.on('MARK', load.keepMark) : finish];
}

async function verifyTarget(
  plan: LoadPlan,
  target: Target,
  { parameters: { mode, toTable }, context, log }: Scope<Parameters, LoadContext>,
  counts: Counters,
): Promise<void> {
  const [written, staging, { rowsBefore }] = [counts.writeCount, target.staging(context), context];
  const found = await target.count(staging);
  // Rows of an upsert that share a key become one.
  const due = mode === 'upsert' && !plan.keepsKey ? Math.min(written, 1) : (rowsBefore ?? 0) + written;
  const before = rowsBefore === undefined ? '' : ` It had ${showCount(rowsBefore)} before.`;
  const facts = `${showCount(written)} rows were written and ${showCount(skipCount(counts))} skipped. "${toTable}" ${staging ? 'gets' : 'has'} ${showCount(found)}.${before}`;
  if (found < due) {
    throw new FatalError(
      `Rows are missing. ${facts} A trigger or another program may have removed some. To accept that, restart with "verify" set to none.`,
    );
  }
  if (found > due && rowsBefore !== undefined) log.warn(`${facts} Something else has added rows meanwhile.`);
  else log.info(facts);
}
