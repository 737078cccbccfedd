import type { Administration } from '../access/contracts.ts';
import type { Catalogue } from '../move/catalogue.ts';
import type { Alerts } from '../operate/alerts/contract.ts';
import type { JobExplorer, JobOperator, Uploads } from '../operate/contracts.ts';
import type { Retention } from '../operate/retention.ts';
import type { Schedules } from '../operate/schedules/contract.ts';
import type { LaunchRequest } from '../views/actions.ts';
import type { Page } from '../views/common.ts';
import type { ExecutionDetail } from '../views/execution.ts';
import type { Fleet } from '../views/fleet.ts';
import type { JobTotals } from '../views/job.ts';
import type { ServerInfo } from '../views/server.ts';
import type { SkippedQuery } from '../views/skipped.ts';
import type { MarkFailedRequest, Source, SourceDetail } from '../views/source.ts';
import { remoteAdministration, remoteSession, type Session } from './access.ts';
import { type ClientOptions, createTransport, type Transport } from './transport.ts';
import { remoteAlerts, remoteRetention, remoteSchedules } from './unattended.ts';

export { isRefusal, Refusal, type RefusalBody, type RefusalCode } from '../views/refusal.ts';
export { type ClientOptions, refusalOf } from './transport.ts';

/** Addresses for what a browser sends or fetches by itself. */
export interface Urls {
  openapi(): string;
  /** POST the file's bytes here. The reply is an `Upload`, or one for `refusalOf`. */
  saveUpload(name: string): string;
  downloadUpload(name: string): string;
  /** `index` is the file's place in the step's `files`. */
  downloadWritten(id: number, stepId: number, index: number): string;
  downloadSkipped(id: number, query?: Pick<SkippedQuery, 'stepId' | 'groupId'>): string;
}

/** The engine's own interfaces, over HTTP. The server names the actor, so an `actor` argument has no effect. */
export interface Client {
  operator: JobOperator;
  explorer: JobExplorer;
  uploads: Omit<Uploads, 'maxBytes'>;
  schedules: Schedules;
  alerts: Alerts;
  connections: Catalogue;
  retention: Retention;
  admin: Administration;
  session: Session;
  urls: Urls;
  /** The attached Spring Batch repositories. */
  sources: { list(): Promise<Page<Source>>; get(name: string): Promise<SourceDetail> };
  /** For an execution of a source, whose JVM has died. */
  markFailed(id: number, request: MarkFailedRequest): Promise<ExecutionDetail>;
  /** The workers, and the runs that wait. */
  workers(): Promise<Fleet>;
  /** How many instances and executions each job has had. */
  totals(): Promise<JobTotals[]>;
  server(): Promise<ServerInfo>;
  openapi<Document = object>(): Promise<Document>;
  /** Launches at most once for a key: a repeat gives the first call's execution. */
  launchOnce(idempotencyKey: string, job: string, request?: LaunchRequest): Promise<ExecutionDetail>;
}

function remoteOperator({ call }: Transport): JobOperator {
  return {
    launch: (name, json = {}) => call('launch', { name }, { json }),
    planLaunch: (name, json = {}) => call('planLaunch', { name }, { json }),
    preview: (name, json = {}) => call('preview', { name }, { json }),
    stop: (id, json = {}) => call('stop', { id }, { json }),
    stopAll: () => call('stopAll', {}),
    planRestart: (id) => call('planRestart', { id }),
    restart: (id, json = {}) => call('restart', { id }, { json }),
    startOver: (id, json = {}) => call('startOver', { id }, { json }),
    abandon: (id) => call('abandon', { id }),
    bulk: (json) => call('bulk', {}, { json }),
    setNote: (id, note) => call('setNote', { id }, { json: { note } }),
    correctSkipped: (id, skippedId, record) => call('correctSkipped', { id, skippedId }, { json: { record } }),
    replay: (id, json) => call('replay', { id }, { json }),
    async waitForEnd(id, signal) {
      try {
        for (;;) {
          const execution: ExecutionDetail = await call('waitForEnd', { id }, { signal });
          if (execution.endedAt) return execution;
        }
      } catch (error) {
        if (!signal?.aborted) throw error;
        return call('waitForEnd', { id }, { query: { seconds: 0 } });
      }
    },
  };
}

function remoteExplorer({ call }: Transport): JobExplorer {
  return {
    overview: () => call('overview', {}),
    jobs: () => call('jobs', {}),
    job: (name) => call('job', { name }),
    jobHistory: (name) => call('jobHistory', { name }),
    instances: (name, query) => call('instances', { name }, { query }),
    executions: (query) => call('executions', {}, { query }),
    execution: (id) => call('execution', { id }),
    step: (id, stepId) => call('step', { id, stepId }),
    partitions: (id, stepId, query) => call('partitions', { id, stepId }, { query }),
    logs: (id, query) => call('logs', { id }, { query }),
    skipGroups: (id, query) => call('skipGroups', { id }, { query }),
    skipped: (id, query) => call('skipped', { id }, { query }),
  };
}

function streamOf(content: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const pieces = content[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const piece = await pieces.next();
      if (piece.done) stream.close();
      else stream.enqueue(piece.value);
    },
    cancel: async () => void (await pieces.return?.()),
  });
}

/** Every method throws a `Refusal` when the server turns it down or cannot be reached. */
export function createClient(options: ClientOptions = {}): Client {
  const transport = createTransport(options);
  const { call, urlOf } = transport;
  return {
    operator: remoteOperator(transport),
    explorer: remoteExplorer(transport),
    uploads: {
      list: (query) => call('uploads', {}, { query }),
      get: (name) => call('upload', { name }),
      save: (name, content) => call('saveUpload', {}, { query: { name }, bytes: streamOf(content) }),
      delete: (name, query) => call('deleteUpload', { name }, { query }),
    },
    schedules: remoteSchedules(transport),
    alerts: remoteAlerts(transport),
    connections: { list: () => call('connections', {}), tables: (name) => call('tables', { name }) },
    retention: remoteRetention(transport),
    admin: remoteAdministration(transport),
    session: remoteSession(transport),
    urls: {
      openapi: () => urlOf('openapi', {}),
      saveUpload: (name) => urlOf('saveUpload', {}, { name }),
      downloadUpload: (name) => urlOf('downloadUpload', { name }),
      downloadWritten: (id, stepId, index) => urlOf('downloadWritten', { id, stepId, index }),
      downloadSkipped: (id, query) => urlOf('downloadSkipped', { id }, query),
    },
    sources: { list: () => call('sources', {}), get: (name) => call('source', { name }) },
    markFailed: (id, json) => call('markFailed', { id }, { json }),
    workers: () => call('workers', {}),
    totals: () => call('totals', {}),
    server: () => call('server', {}),
    openapi: () => call('openapi', {}),
    launchOnce: (key, name, json = {}) => call('launch', { name }, { json, headers: { 'idempotency-key': key } }),
  };
}
