import { auditedOperator } from '../access/audited-operator.ts';
import { Trail } from '../access/trail.ts';
import { explorerWithin, operatorWithin } from '../access/within-jobs.ts';
import { suggest } from '../define/suggest.ts';
import { AuditStore, type NewAuditEntry } from '../repository/access/audit-store.ts';
import type { Repository } from '../repository/repository.ts';
import type { SpringSource } from '../spring/source.ts';
import type { Caller } from '../views/access.ts';
import type { Page } from '../views/common.ts';
import { Refusal } from '../views/refusal.ts';
import type { Source, SourceDetail } from '../views/source.ts';
import { jobsIn, NOT_RECORDED, qualified } from '../views/source-names.ts';
import type { Acting, Visit } from './acting.ts';

/** The attached Spring Batch repositories in which a caller's role covers any job. */
export interface Sources {
  list(): Promise<Page<Source>>;
  get(name: string): Promise<SourceDetail>;
}

/** Names jobs with their source, so that no entry can be taken for one about Batchyard's own. */
class SourceAudit extends AuditStore {
  readonly #source: SpringSource;

  constructor(repository: Repository, source: SpringSource) {
    super(repository);
    this.#source = source;
  }

  override async add(entry: NewAuditEntry): Promise<number> {
    // An attempt on a source that is away belongs in the trail too.
    const job = entry.job ?? (entry.executionId ? await this.#source.jobOf(entry.executionId).catch(() => null) : null);
    return super.add({ ...entry, job: qualified(this.#source.name, job ?? '') });
  }
}

function visibleTo({ jobs }: Caller, sources: SpringSource[]): SpringSource[] {
  return sources.filter(({ name }) => !jobs || jobsIn(name, jobs).length > 0);
}

function find(caller: Caller, sources: SpringSource[], name: string): SpringSource {
  const visible = visibleTo(caller, sources);
  const source = visible.find((it) => it.name === name);
  if (source) return source;
  throw new Refusal(
    'not-found',
    `There is no source named "${name}" that your role covers. ${suggest(
      name,
      visible.map((it) => it.name),
    )}`,
  );
}

export function sourcesFor(caller: Caller, sources: SpringSource[]): Sources {
  return {
    list: async () => ({ items: visibleTo(caller, sources).map((it) => it.summary()), next: null }),
    get: async (name) => find(caller, sources, name).detail(),
  };
}

/** What takes the place of Batchyard's own jobs and executions when a request names a source. */
export function actOnSource(
  repository: Repository,
  sources: SpringSource[],
  name: string,
  { caller, via, address }: Visit,
): Partial<Acting> {
  const source = find(caller, sources, name);
  const { explorer, operator, jobOf } = source;
  const jobs = caller.jobs && jobsIn(name, caller.jobs);
  const trail = new Trail(new SourceAudit(repository, source), { name: caller.name, via }, address);
  return {
    caller: { ...caller, jobs },
    trail,
    jobOf,
    explorer: jobs ? explorerWithin(jobs, explorer) : explorer,
    operator: auditedOperator(jobs ? operatorWithin(jobs, operator, explorer, jobOf) : operator, trail),
    markFailed: (id, request) =>
      trail.around('mark-failed', { executionId: id, detail: `last sign of life at ${request.lastSignOfLife}` }, () =>
        source.markFailed(id, request),
      ),
    launchOnce: () =>
      Promise.reject(
        new Refusal(
          'invalid-request',
          'A Spring Batch source takes no Idempotency-Key. Its identifying parameters do that work.',
        ),
      ),
    skippedCsv: () => Promise.reject(new Refusal('not-found', NOT_RECORDED.skipped)),
  };
}
