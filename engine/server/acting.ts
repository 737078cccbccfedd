import { basename } from 'node:path';
import { administration } from '../access/administration.ts';
import { auditedOperator } from '../access/audited-operator.ts';
import { auditedAlerts, auditedRetention } from '../access/audited-upkeep.ts';
import { keyedHash } from '../access/codes.ts';
import type { Administration } from '../access/contracts.ts';
import type { FileGuard, OpenFile } from '../access/file-guard.ts';
import type { Objection } from '../access/file-parameters.ts';
import { guardedOperator } from '../access/guarded-operator.ts';
import { launchOnce } from '../access/launch-once.ts';
import { auditedSchedules, guardedSchedules } from '../access/own-schedules.ts';
import { uploadsFor } from '../access/own-uploads.ts';
import { Trail } from '../access/trail.ts';
import { explorerWithin, operatorWithin } from '../access/within-jobs.ts';
import type { Engine } from '../host/engine.ts';
import { schedulePartsOf } from '../host/schedules/scheduler.ts';
import { type Catalogue, catalogueOf } from '../move/catalogue.ts';
import type { Alerts } from '../operate/alerts/contract.ts';
import type { JobExplorer, JobOperator, Uploads } from '../operate/contracts.ts';
import type { Retention } from '../operate/retention.ts';
import type { Schedules } from '../operate/schedules/contract.ts';
import { createSchedules } from '../operate/schedules/schedules.ts';
import { type SkippedFilter, skippedCsv } from '../operate/skipped-csv.ts';
import { AuditStore } from '../repository/access/audit-store.ts';
import { KeyStore } from '../repository/access/key-store.ts';
import { OwnerStore } from '../repository/access/owner-store.ts';
import { totalsByJob } from '../repository/history/totals.ts';
import type { SpringSource } from '../spring/source.ts';
import type { Caller } from '../views/access.ts';
import type { LaunchRequest } from '../views/actions.ts';
import type { Actor } from '../views/common.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import type { Fleet } from '../views/fleet.ts';
import type { JobTotals } from '../views/job.ts';
import { Refusal } from '../views/refusal.ts';
import type { MarkFailedRequest } from '../views/source.ts';
import { actOnSource, type Sources, sourcesFor } from './sources.ts';
import type { Unattended } from './unattended.ts';

export interface Visit {
  caller: Caller;
  via: Actor['via'];
  address: string;
  /** The Spring Batch source whose jobs and executions are meant. */
  source?: string | undefined;
}

/** The engine as one caller reaches it: audited, with file parameters guarded, and with lists cut to their jobs. */
export interface Acting {
  caller: Caller;
  trail: Trail;
  operator: JobOperator;
  explorer: JobExplorer;
  uploads: Uploads;
  schedules: Schedules;
  alerts: Alerts;
  connections: Catalogue;
  retention: Retention;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
  admin: Administration;
  sources: Sources;
  markFailed(id: number, request: MarkFailedRequest): Promise<ExecutionDetail>;
  fleet(): Promise<Fleet>;
  totals(): Promise<JobTotals[]>;
  /** Null if there is no such execution. */
  jobOf(id: number): Promise<string | null>;
  launchOnce(key: string, job: string, request: LaunchRequest): Promise<ExecutionDetail>;
  download(path: string, executionId?: number): Promise<OpenFile>;
  /** Refuses as `download` would. */
  checkDownload(path: string): Promise<unknown>;
  skippedCsv(id: number, filter: SkippedFilter): Promise<AsyncIterable<Uint8Array>>;
}

export function actAs(
  engine: Engine & { unattended: Unattended; sources: SpringSource[] },
  files: FileGuard,
  { caller, via, address, source }: Visit,
): Acting {
  const { repository, explorer, settings, unattended } = engine;
  const { jobs } = caller;
  const audit = new AuditStore(repository);
  const owners = new OwnerStore(repository);
  const trail = new Trail(audit, { name: caller.name, via }, address);
  const jobOf = (id: number): Promise<string | null> => audit.jobOf(id);
  const ownsUpload = jobs ? (name: string) => owners.owns(caller.id, name) : undefined;
  const objection: Objection = (path, use) => files.objection(path, use, ownsUpload);
  const guarded = guardedOperator(engine, objection);
  const schedules = createSchedules(schedulePartsOf(engine), caller.name);
  const operator = auditedOperator(jobs ? operatorWithin(jobs, guarded, explorer, jobOf) : guarded, trail);
  return {
    caller,
    trail,
    operator,
    explorer: jobs ? explorerWithin(jobs, explorer) : explorer,
    uploads: uploadsFor(caller, engine.uploads, owners, trail),
    schedules: auditedSchedules(guardedSchedules(schedules, { ...engine, objection, jobs }), trail),
    alerts: auditedAlerts(unattended.alerts, trail, jobs),
    retention: auditedRetention(unattended.retention, trail),
    metrics: () => unattended.metrics.text(jobs ?? undefined),
    admin: administration(repository, trail),
    connections: catalogueOf(settings, jobs),
    sources: sourcesFor(caller, engine.sources),
    markFailed: () =>
      Promise.reject(
        new Refusal(
          'invalid-request',
          'Name a `source`. Batchyard notices by itself when one of its own runs has died.',
        ),
      ),
    jobOf,
    totals: () => totalsByJob(repository, jobs ?? undefined),
    fleet: () => engine.fleet(jobs ?? undefined),
    launchOnce(key, job, request) {
      const parameters = Object.entries(request.parameters ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
      const fingerprint = keyedHash(settings.secret, JSON.stringify([job, Boolean(request.next), parameters]));
      const use = { callerId: caller.id, key, fingerprint };
      return launchOnce(new KeyStore(repository), operator, use, () => operator.launch(job, request));
    },
    download: (path, executionId) =>
      trail.around('download', { executionId, detail: basename(path) }, () => files.open(path)),
    checkDownload: (path) => files.open(path),
    skippedCsv: (id, filter) =>
      trail.around('download', { executionId: id, detail: 'skipped records' }, () => skippedCsv(explorer, id, filter)),
    ...(source !== undefined && actOnSource(repository, engine.sources, source, { caller, via, address })),
  };
}
