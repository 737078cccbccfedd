import type { JobExplorer, JobOperator } from '../operate/contracts.ts';
import type { BulkOutcome } from '../views/actions.ts';

// A job or an execution in a request's path is checked before its handler runs. These two cover what spans jobs.

export function explorerWithin(jobs: string[], explorer: JobExplorer): JobExplorer {
  return {
    ...explorer,
    overview: () => explorer.overview(jobs),
    executions: (query) => explorer.executions(query, jobs),
    async jobs() {
      const { items, next } = await explorer.jobs();
      return { items: items.filter(({ name }) => jobs.includes(name)), next };
    },
  };
}

export function operatorWithin(
  jobs: string[],
  operator: JobOperator,
  explorer: JobExplorer,
  jobOf: (id: number) => Promise<string | null>,
): JobOperator {
  const bulk: JobOperator['bulk'] = async ({ action, ids }, actor) => {
    const outcomes: BulkOutcome[] = [];
    for (const id of new Set(ids)) {
      const job = await jobOf(id);
      const refusal = { code: 'forbidden', message: `Your role does not cover execution ${id}.` };
      if (job !== null && jobs.includes(job)) outcomes.push(...(await operator.bulk({ action, ids: [id] }, actor)));
      else outcomes.push({ id, executionId: null, refusal });
    }
    return outcomes;
  };

  async function stopAll(): Promise<BulkOutcome[]> {
    const ids: number[] = [];
    let after: string | undefined;
    do {
      const page = await explorer.executions({ status: ['STARTING', 'STARTED'], after, limit: 200 }, jobs);
      ids.push(...page.items.map(({ id }) => id));
      after = page.next ?? undefined;
    } while (after);
    return bulk({ action: 'stop', ids });
  }

  return { ...operator, bulk, stopAll };
}
