import type { JobExplorer } from '../operate/contracts.ts';
import type { Execution } from '../views/execution.ts';
import { qualified, unqualified } from '../views/source-names.ts';
import { listExecutions } from './explore/executions.ts';
import { type Looking, springExplorer } from './explore/explorer.ts';
import { unusualAbout } from './explore/usual.ts';
import { newestId } from './tables/order.ts';

const LEAST_PAUSE_MS = 2_000;
const LONGEST_PAUSE_MS = 60_000;
/** The pause after a look, as a multiple of its time. Without indexes, a look at a long history takes seconds. */
const PAUSE_FACTOR = 20;

/** A source as alerts see it. */
export interface Watched {
  /** Its jobs have their qualified names. */
  explorer: JobExplorer;
  /** Does the look, unless the last one was too lately. */
  pace(look: () => Promise<void>): Promise<void>;
}

export function watched(source: string, looking: Looking): Watched {
  const explorer = springExplorer(looking);
  const named = <Run extends Execution>(run: Run): Run => ({ ...run, job: qualified(source, run.job) });
  let [judged, judging] = [new Map<number, string[]>(), new Map<number, string[]>()];
  let seen: number | undefined;
  let nextAt = 0;
  let failure: unknown;
  return {
    explorer: {
      ...explorer,
      jobHistory: (name) => explorer.jobHistory(unqualified(name).job),
      execution: (id) => explorer.execution(id).then(named),
      executions: (query = {}) =>
        looking(async (look) => {
          const { items, next } = await listExecutions(look, query, { seen });
          for (const execution of items.filter(({ endedAt }) => endedAt)) {
            execution.unusual = judged.get(execution.id) ?? (await unusualAbout(look.tables, execution));
            judging.set(execution.id, execution.unusual);
          }
          return { items: items.map(named), next };
        }),
    },
    async pace(look) {
      const start = performance.now();
      // A pause must not count as a recovery, or the same outage would be logged after each.
      if (start < nextAt) return failure ? Promise.reject(failure) : undefined;
      try {
        const newest = await looking(({ tables }) => newestId(tables));
        await look();
        [seen, judged, judging, failure] = [newest, judging, new Map(), undefined];
      } catch (error) {
        failure = error;
        throw error;
      } finally {
        const end = performance.now();
        nextAt = end + Math.min(LONGEST_PAUSE_MS, Math.max(LEAST_PAUSE_MS, failure ? 0 : PAUSE_FACTOR * (end - start)));
      }
    },
  };
}
