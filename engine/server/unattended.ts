import { auditedRetention } from '../access/audited-upkeep.ts';
import { Trail } from '../access/trail.ts';
import type { Config } from '../config/config.ts';
import { deliverNext } from '../host/alerts/deliver.ts';
import { raiseFiringAlerts } from '../host/alerts/firing-alerts.ts';
import { type AlertSource, RunAlerts } from '../host/alerts/run-alerts.ts';
import { type EndingListener, EndingWatch } from '../host/endings.ts';
import type { Engine } from '../host/engine.ts';
import { Metrics } from '../host/metrics.ts';
import { type Repeater, repeat } from '../host/repeat.ts';
import { fireAfter } from '../host/schedules/after-job.ts';
import { startScheduler } from '../host/schedules/scheduler.ts';
import { createAlerts } from '../operate/alerts/alerts.ts';
import type { Alerts } from '../operate/alerts/contract.ts';
import { createRetention, type Retention } from '../operate/retention.ts';
import { AuditStore } from '../repository/access/audit-store.ts';
import { addAlert, type NewAlert } from '../repository/unattended/alerts.ts';
import { OWN_SOURCE, unfinishedRuns } from '../repository/unattended/cursors.ts';

const WATCH_MS = 1_000;
const PRUNE_MS = 3_600_000;

export interface UnattendedOptions extends Pick<Config, 'alerts' | 'retention'> {
  /** Where the links in alerts lead. */
  url: string;
  onError(error: unknown): void;
}

/** All that a server does without being asked. Each part has a loop of its own, so that none holds up another. */
export interface Unattended {
  alerts: Alerts;
  retention: Retention;
  metrics: Metrics;
  /** Raises alerts about the executions of one more source. */
  watch(source: AlertSource): void;
  /** Starts nothing more. Call it before the engine closes. */
  stop(): Promise<void>;
}

export function startUnattended(engine: Engine, options: UnattendedOptions): Unattended {
  const { repository, explorer } = engine;
  const { alerts: config, url, onError } = options;
  const stopping = new AbortController();
  const metrics = new Metrics(repository);
  const retention = createRetention(engine, options.retention, stopping.signal);
  const scheduler = startScheduler(engine, onError);
  const loops: Repeater[] = [scheduler];

  function every(ms: number, task: () => Promise<unknown>): void {
    const loop = repeat(ms, task, onError);
    loop.wake();
    loops.push(loop);
  }

  function raise(alert: NewAlert): Promise<void> {
    const wanted = config.receivers.filter(
      ({ kinds, jobs }) => (kinds?.includes(alert.kind) ?? true) && (jobs?.includes(alert.job) ?? true),
    );
    return addAlert(
      repository,
      alert,
      wanted.map(({ name }) => name),
    );
  }

  function watch(source: AlertSource, ...others: EndingListener[]): void {
    const listeners = [new RunAlerts(repository, source, config, raise), ...others];
    const endings = new EndingWatch(repository, source, listeners);
    every(WATCH_MS, () => source.pace?.(() => endings.look()) ?? endings.look());
  }

  watch(
    { name: OWN_SOURCE, explorer, unfinished: () => unfinishedRuns(repository), pathOf: (id) => `/executions/${id}` },
    { onEnded: (execution) => fireAfter(repository, execution).then(scheduler.wake) },
    { onEnded: async (execution) => metrics.observe(execution) },
  );
  every(WATCH_MS, () => raiseFiringAlerts(repository, config.lateSeconds * 1000, raise));
  const delivering = { repository, groupMs: config.groupSeconds * 1000, serverUrl: url, stop: stopping.signal };
  for (const receiver of config.receivers) every(WATCH_MS, () => deliverNext(delivering, receiver));
  if (Object.keys(options.retention).length > 0) {
    const trail = new Trail(new AuditStore(repository), { name: 'retention', via: 'system' });
    every(PRUNE_MS, () => auditedRetention(retention, trail).prune({ plan: false }));
  }

  return {
    alerts: createAlerts(repository, config, url),
    retention,
    metrics,
    watch,
    async stop() {
      stopping.abort();
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}
