import { isDeepStrictEqual } from 'node:util';
import { sumCounters } from '../../engine/define/checkpoint.ts';
import type { Page } from '../../engine/views/common.ts';
import type { Execution } from '../../engine/views/execution.ts';
import type { Fate } from './input.ts';
import { TARGETS } from './targets.ts';
import type { Trial } from './trial.ts';

export interface Audit {
  executions: Execution[];
  lost: number;
  doubled: number;
  problems: string[];
}

async function everyItem<Item>(page: (after?: string) => Promise<Page<Item>>, after?: string): Promise<Item[]> {
  const { items, next } = await page(after);
  return next === null ? items : [...items, ...(await everyItem(page, next))];
}

function difference(expected: string[], found: string[]): { missing: string[]; surplus: string[] } {
  const missing = new Set(expected);
  const surplus = found.filter((each) => !missing.delete(each));
  return { missing: [...missing], surplus };
}

/** Compares the target, the skipped records and the counters with what the input says they must be. */
export async function audit(trial: Trial): Promise<Audit> {
  const { explorer } = trial.crew.launcher;
  const problems: string[] = [];
  const complain = (what: string, cases: unknown[]) => {
    if (cases.length > 0) problems.push(`${cases.length} ${what}: ${cases.slice(0, 3).join('; ')}`);
  };
  const source = trial.copy ?? trial.feed;
  const input = source ? [] : trial.input;
  const withFate = (...fates: Fate[]) => input.filter(({ fate }) => fates.includes(fate));

  const copied = (await source?.rows())?.map((cells) => cells.join(' '));
  const expected = copied ?? withFate('written').map(({ id, amount, note }) => `${id} ${Number(amount) * 100} ${note}`);
  const found = (await trial.output.rows()).map((cells) => cells.map((cell) => String(cell).trim()).join(' '));
  const rows = difference(expected, found);
  complain('rows are lost', rows.missing);
  complain('rows are doubled or wrong', rows.surplus);
  const isFile = TARGETS[trial.setup.target]?.kind === 'file';
  if (isFile && problems.length === 0 && !isDeepStrictEqual(found, expected))
    problems.push('The rows are out of order.');

  const executions = await everyItem((after) => explorer.executions({ after, limit: 200 }));
  const stored: string[] = [];
  for (const { id } of executions) {
    const skipped = await everyItem((after) => explorer.skipped(id, { after, limit: 200 }));
    stored.push(...skipped.map(({ phase, content }) => `${phase} ${content.trim()}`));
  }
  const bad = withFate('read', 'process', 'write').map(
    ({ fate, id, amount, note }) => `${fate} ${id},${amount},${note}`,
  );
  const skips = difference(bad, stored);
  complain('skipped records are not stored', skips.missing);
  complain('skipped records are stored twice, or wrongly', skips.surplus);

  const steps = executions.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, execution: id })));
  const unbalanced = steps.filter(
    (step) => step.readCount !== step.writeCount + step.filterCount + step.processSkipCount + step.writeSkipCount,
  );
  complain(
    'steps do not balance, in executions',
    unbalanced.map(({ execution }) => execution),
  );
  complain(
    'steps are still provisional, in executions',
    steps.filter((step) => step.provisional).map(({ execution }) => execution),
  );
  const { commitCount: _commits, rollbackCount: _rollbacks, ...counted } = sumCounters(steps);
  const due = {
    readCount: copied?.length ?? input.length - withFate('read').length,
    writeCount: expected.length,
    filterCount: withFate('filtered').length,
    readSkipCount: withFate('read').length,
    processSkipCount: withFate('process').length,
    writeSkipCount: withFate('write').length,
  };
  // An incremental copy, or a feed, takes a row again each time that it has changed.
  if (!['copy-incremental', 'feed'].includes(trial.setup.mode) && !isDeepStrictEqual(counted, due))
    problems.push(`The counters are ${JSON.stringify(counted)}, not ${JSON.stringify(due)}.`);

  // No fault here outlasts the retries, so only a death may fail a run.
  const failures = executions.filter(({ failure }) => failure && failure.kind !== 'died');
  complain(
    'runs failed',
    failures.map(({ id, failure }) => `${id}: ${failure?.message}`),
  );
  complain('hosts crashed', trial.crew.crashes);
  const lost = rows.missing.length + skips.missing.length;
  return { executions, problems, lost, doubled: rows.surplus.length + skips.surplus.length };
}
