import { basename } from 'node:path';
import { DAY_MS } from '../define/zone.ts';
import type { Repository } from '../repository/repository.ts';
import { loadCursor, OWN_SOURCE } from '../repository/unattended/cursors.ts';
import { causeOf, findFirings } from '../repository/unattended/firings.ts';
import {
  countHeld,
  expiredInstances,
  forgetUpload,
  HOLDINGS,
  jobsInHistory,
  removeEvents,
  removeHeld,
} from '../repository/unattended/retention.ts';
import { findSchedules } from '../repository/unattended/schedules.ts';
import { checkRequest } from '../views/check.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';
import { type Limit, type PruneReport, PruneRequest, type Retained, type RetentionRules } from '../views/retention.ts';
import type { Upload } from '../views/upload.ts';
import type { Uploads } from './contracts.ts';

export interface Retention {
  /** Those of the config file, which a server applies every hour. */
  rules(): Promise<RetentionRules>;
  prune(request: PruneRequest): Promise<PruneReport>;
}

interface Parts {
  repository: Repository;
  uploads: Uploads;
}

interface Order {
  keep: number | undefined;
  before: Date | undefined;
  plan: boolean;
  stop: AbortSignal | undefined;
}

/** Executions go after what they hold, so that each rule counts the same in a plan. */
const IN_ORDER: Retained[] = ['logs', 'samples', 'skipped', 'executions', 'uploads', 'firings', 'alerts'];

async function pruneHistory(repository: Repository, kind: keyof typeof HOLDINGS, order: Order): Promise<number> {
  const { plan, stop } = order;
  let total = 0;
  for (const job of await jobsInHistory(repository)) {
    for await (const ids of expiredInstances(repository, job, order)) {
      if (stop?.aborted) return total;
      if (kind === 'executions' && !plan) {
        // Or one statement would take any number of them with it.
        for (const bulky of [HOLDINGS.logs, HOLDINGS.skipped]) await removeHeld(repository, bulky, ids, stop);
      }
      total += await (plan
        ? countHeld(repository, HOLDINGS[kind], ids)
        : removeHeld(repository, HOLDINGS[kind], ids, stop));
    }
  }
  return total;
}

/** Whether a schedule, or a firing that waits, may yet give the upload to a run. */
async function awaitedUploads(repository: Repository): Promise<(upload: Upload) => boolean> {
  const schedules = await findSchedules(repository, {
    retired: false,
    OR: [{ kind: { not: 'backfill' } }, { firings: { some: { outcome: 'waiting' } } }],
  });
  const firings = await findFirings(repository, { outcome: 'waiting', cause: { not: '{}' } }, 'asc', 100_000);
  const texts = [
    ...schedules.flatMap(({ parameters }) => Object.values(JSON.parse(parameters))),
    ...firings.map(causeOf).flatMap(({ file, after }) => [file?.path, ...Object.values(after?.parameters ?? {})]),
  ]
    .flat()
    .filter((value): value is string => typeof value === 'string' && /uploads[\\/]/.test(value));
  const patterns = texts.map((text) => basename(text).split(/\{\{[^{}]*\}\}/));
  const fits = (name: string, [start = '', ...rest]: string[]): boolean =>
    rest.length === 0 ? name === start : name.startsWith(start) && name.endsWith(rest.at(-1) as string);
  return ({ name }) => patterns.some((pattern) => fits(name, pattern));
}

async function pruneUploads({ repository, uploads }: Parts, { keep = 0, before, plan }: Order): Promise<number> {
  const isAwaited = await awaitedUploads(repository);
  let [seen, total] = [0, 0];
  let after: string | undefined;
  do {
    const page = await uploads.list({ after, limit: 200 });
    for (const upload of page.items) {
      const isKept = ++seen <= keep || (before !== undefined && new Date(upload.uploadedAt) >= before);
      if (isKept || upload.neededBy.length > 0 || isAwaited(upload)) continue;
      try {
        if (!plan) await uploads.delete(upload.name).then(() => forgetUpload(repository, upload.name));
        total++;
      } catch (error) {
        // A run has just taken it, or another server has removed it.
        if (!isRefusal(error)) throw error;
      }
    }
    after = page.next ?? undefined;
  } while (after);
  return total;
}

async function pruneKind(parts: Parts, kind: Retained, order: Order): Promise<number> {
  const { repository } = parts;
  if (kind === 'uploads') return pruneUploads(parts, order);
  if (kind !== 'firings' && kind !== 'alerts') return pruneHistory(repository, kind, order);
  // Their keys are what keeps a server that looks at an ending again from acting on it twice.
  const { since = Infinity } = (await loadCursor(repository, OWN_SOURCE)) ?? {};
  return removeEvents(repository, kind, new Date(Math.min(since, order.before?.getTime() ?? 0)), order.plan);
}

export function createRetention(parts: Parts, configured: RetentionRules, stop?: AbortSignal): Retention {
  return {
    rules: async () => configured,
    async prune(request) {
      const { rules = configured, plan } = checkRequest(PruneRequest, request, 'request');
      const kinds = IN_ORDER.filter((kind) => rules[kind]);
      if (kinds.length === 0)
        throw new Refusal(
          'invalid-request',
          'No rule says what to remove, so everything is kept. Give one, such as --logs 30d, or set `retention` in the config file.',
        );
      const now = (await parts.repository.now()).getTime();
      const removed: PruneReport['removed'] = {};
      for (const kind of kinds) {
        const { days, keep } = rules[kind] as Limit;
        const before = days === undefined ? undefined : new Date(now - days * DAY_MS);
        removed[kind] = await pruneKind(parts, kind, { keep, before, plan, stop });
      }
      return { plan, removed };
    },
  };
}
